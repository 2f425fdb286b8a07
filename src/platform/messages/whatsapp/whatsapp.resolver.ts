import { Arg, Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { credential, says, validate } from '../../../kernel/validation.ts';
import { platformProblems } from '../../problems/platform-problems.ts';
import { COUNTRIES } from '../../tenants/country.ts';
import { isConnected, saveCredentials } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import type { Tenant } from '../../tenants/tenant.entity.ts';
import { callbackSettings } from './callbacks.ts';
import { WHATSAPP } from './cloud-api.ts';

@ObjectType({ description: 'Its credentials are stored encrypted, and never shown again.' })
class WhatsAppState {
  @Field(() => Boolean)
  isConnected!: boolean;

  @Field(() => String, {
    description: "Enter this and the verify token in Meta's webhook settings.",
  })
  callbackUrl!: string;

  @Field(() => String)
  verifyToken!: string;
}

@InputType()
class ConnectWhatsAppInput {
  @Field(() => String)
  phoneNumberId!: string;

  @Field(() => String)
  accessToken!: string;

  @Field(() => String, { description: "Verifies Meta's callbacks." })
  appSecret!: string;

  @Field(() => String, {
    ...nullable,
    description: "The templates' language; by default `pt_BR` or `es_MX`.",
  })
  language?: string | null;
}

const rules = z.object({
  phoneNumberId: z
    .string()
    .trim()
    .regex(/^\d{5,25}$/, says(platformProblems.notPhoneNumberId())),
  accessToken: credential,
  appSecret: credential,
  language: z
    .string()
    .regex(/^[a-z]{2,3}(_[A-Z]{2})?$/, says(platformProblems.notLanguageCode()))
    .nullish(),
});

function stateOf(ctx: Context, tenant: Tenant): WhatsAppState {
  return { isConnected: isConnected(tenant, WHATSAPP), ...callbackSettings(ctx, tenant.id) };
}

@Resolver()
export class WhatsAppResolver {
  @Query(() => WhatsAppState)
  @Scope({ role: 'owner' })
  async whatsApp(@Ctx() ctx: Context): Promise<WhatsAppState> {
    return stateOf(ctx, await currentTenant(ctx));
  }

  @Mutation(() => WhatsAppState)
  @Scope({ role: 'owner' })
  @Change({ subject: () => ({ type: 'WhatsAppState' }) })
  async connectWhatsApp(
    @Ctx() tx: Transaction,
    @Arg('input') input: ConnectWhatsAppInput,
  ): Promise<WhatsAppState> {
    const given = validate(rules, input);
    const language =
      given.language ?? COUNTRIES[(await currentTenant(tx)).country].locale.replace('-', '_');
    return stateOf(tx, await saveCredentials(tx, WHATSAPP, { ...given, language }));
  }

  @Mutation(() => WhatsAppState)
  @Scope({ role: 'owner', duringMaintenance: true })
  @Change({ subject: () => ({ type: 'WhatsAppState' }) })
  async disconnectWhatsApp(@Ctx() tx: Transaction): Promise<WhatsAppState> {
    return stateOf(tx, await saveCredentials(tx, WHATSAPP, null));
  }
}
