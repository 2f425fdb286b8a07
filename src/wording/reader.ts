import { IntlMessageFormat } from 'intl-messageformat';
import type { Dictionary } from './dictionary.ts';
import type { Language } from './languages.ts';
import { inLanguage, localeOf } from './languages.ts';
import type { Problem } from './problem.ts';

/** One of an error's problems: with a field, or about the whole request. */
export interface PlacedProblem extends Problem {
  field?: string;
  /** The field's name in the schema, where the request spelt it otherwise. */
  schemaField?: string;
}

interface Audience {
  language: Language;
  /** Integrators get cents, basis points, ISO times and the API's own names. */
  isIntegrator: boolean;
  /** By default, a time is shown in the zone that it carries. */
  timeZone?: string;
}

/** Parsing a message costs far more than filling it in. The catalogs bound this. */
const formats = new Map<string, IntlMessageFormat>();

/** Words problems for one audience. */
export class Reader {
  readonly audience: Audience;
  readonly locale: string;
  private readonly dictionary: Dictionary;

  constructor(dictionary: Dictionary, audience: Audience) {
    this.dictionary = dictionary;
    this.audience = audience;
    this.locale = localeOf(audience.language);
  }

  knows({ code }: Problem): boolean {
    return this.dictionary.definitions.has(code);
  }

  word({ code, values }: Problem): string {
    const definition = this.dictionary.definitions.get(code);
    if (!definition) return code;
    const { language, isIntegrator } = this.audience;
    const text = (isIntegrator && definition.api) || inLanguage(definition.text, language);
    const shown = Object.entries(definition.values ?? {}).map(
      ([name, type]) => [name, type.show(values[name], this)] as const,
    );
    return String(this.formatOf(text).format(Object.fromEntries(shown)));
  }

  /** A field that the API does not have keeps the name that it was sent with. */
  label(field: string): string {
    if (this.audience.isIntegrator) return field;
    const { labels } = this.dictionary;
    const label = labels.get(field) ?? labels.get(field.slice(field.lastIndexOf('.') + 1));
    return label ? inLanguage(label, this.audience.language) : field;
  }

  /** An error's message: its one problem, or that of each field after the field's name. */
  message(problems: PlacedProblem[]): string {
    const sentences = problems.map(({ field, schemaField, ...problem }) => {
      if (field === undefined) return this.word(problem);
      const name = this.audience.isIntegrator ? field : this.label(schemaField ?? field);
      return `${name}: ${this.word(problem)}`;
    });
    return sentences.join('; ');
  }

  private formatOf(text: string): IntlMessageFormat {
    const key = `${this.locale} ${text}`;
    const format = formats.get(key) ?? new IntlMessageFormat(text, this.locale);
    formats.set(key, format);
    return format;
  }
}
