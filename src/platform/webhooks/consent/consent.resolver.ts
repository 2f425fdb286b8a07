import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { loadUser } from '../../accounts/load-user.ts';
import { aboutEndpoint, WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { WebhookEndpointPayload } from '../endpoints/endpoint.resolver.ts';
import { WebhookConsent } from './consent.entity.ts';
import { acceptAgreement, AcceptDataAgreementInput, withdrawAgreement } from './consents.ts';

const AgreementLanguage = defineEnum('AgreementLanguage', ['en', 'pt', 'es']);

const loadConsents = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(
      WebhookConsent,
      { endpointId: { $in: ids } },
      { orderBy: { createdAt: 'desc', id: 'desc' } },
    ),
  (consent) => consent.endpointId,
);

@ObjectType({ description: 'What an owner accepts before an endpoint gets personal data.' })
class DataAgreement {
  @Field(() => String)
  version!: string;

  @Field(() => [String])
  paragraphs!: string[];
}

@Resolver(() => WebhookEndpoint)
export class ConsentResolver {
  @FieldResolver(() => DataAgreement, {
    ...nullable,
    description: 'Null if its product has no personal data to send.',
  })
  @SameScope()
  dataAgreement(
    @Ctx() ctx: Context,
    @Root('product') product: string,
    @Arg('language', () => AgreementLanguage, {
      ...nullable,
      description: 'By default, Portuguese.',
    })
    language?: Enum<typeof AgreementLanguage> | null,
  ): DataAgreement | null {
    const { agreement } = ctx.catalog.product(product).enrichment ?? {};
    return agreement
      ? { version: agreement.version, paragraphs: agreement.paragraphs[language ?? 'pt'] }
      : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether its deliveries carry personal data.' })
  @SameScope()
  async isEnriched(
    @Ctx() ctx: Context,
    @Root() endpoint: Readonly<WebhookEndpoint>,
  ): Promise<boolean> {
    if (!endpoint.consentId) return false;
    const current = ctx.catalog.product(endpoint.product).enrichment?.agreement.version;
    return (await loadConsents(ctx, endpoint.id)).some(
      ({ endedAt, version }) => !endedAt && version === current,
    );
  }

  @FieldResolver(() => [WebhookConsent], { description: 'Newest first, ended ones too.' })
  @Scope({ role: 'owner' })
  consents(@Ctx() ctx: Context, @Root('id') id: string): Promise<WebhookConsent[]> {
    return loadConsents(ctx, id);
  }

  @Mutation(() => WebhookEndpointPayload, {
    description: "Adds the payer's data to the endpoint's deliveries.",
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutEndpoint })
  async acceptDataAgreement(
    @Ctx() tx: Transaction,
    @Arg('input') input: AcceptDataAgreementInput,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await acceptAgreement(tx, input) };
  }

  @Mutation(() => WebhookEndpointPayload, {
    description: 'It applies at once, to retries and resends too.',
  })
  @Scope({ role: 'owner', duringMaintenance: true })
  @Change({ subject: aboutEndpoint })
  async withdrawDataAgreement(
    @Ctx() tx: Transaction,
    @Arg('endpointId', () => ID) endpointId: string,
  ): Promise<WebhookEndpointPayload> {
    return { endpoint: await withdrawAgreement(tx, endpointId) };
  }
}

@Resolver(() => WebhookConsent)
export class ConsentAuthorResolver {
  @FieldResolver(() => String, { description: "The owner's name." })
  @SameScope()
  async acceptedBy(@Ctx() ctx: Context, @Root('userId') userId: string): Promise<string> {
    return (await loadUser(ctx, userId)).name;
  }
}
