import type { Catalog } from '../src/kernel/catalog.ts';
import type { EventType } from '../src/kernel/events/event-type.ts';
import type { Product } from '../src/kernel/module.ts';
import { inLanguage } from '../src/wording/languages.ts';

const INTRODUCTION = `# Event catalog

<!-- Written by \`npm run generate\` from the events' definitions. -->

Each example is the \`data\` of an envelope, and is what a test event of that type carries. Payloads
gain fields over time, so ignore those that you do not know. [Webhooks](webhooks.md) describes the
envelopes and signatures.`;

export function eventCatalogPage({ products }: Catalog): string {
  return `${[INTRODUCTION, ...products.flatMap(describeProduct)].join('\n\n')}\n`;
}

function describeProduct({ name, dialect, events }: Product): string[] {
  const title = name.charAt(0).toUpperCase() + name.slice(1);
  return [`## ${title} (\`${dialect.name}\`)`, ...events.flatMap(describeEvent)];
}

function describeEvent({
  name,
  description,
  readableWith,
  example,
  enrichment,
}: EventType): string[] {
  const feed = readableWith ? `In the feed with \`${readableWith.name}\`.` : 'Not in the feed.';
  return [
    `### \`${name}\``,
    `${inLanguage(description, 'en')} ${feed}`,
    codeBlock(example),
    ...(enrichment
      ? [
          'An endpoint [with consent](invoices.md#payer-data-in-webhooks) also gets:',
          codeBlock(enrichment.example),
        ]
      : []),
  ];
}

function codeBlock(value: unknown): string {
  return `\`\`\`json\n${JSON.stringify(value, null, 2)}\n\`\`\``;
}
