import { registerEnumType } from 'type-graphql';
import type { Enum } from '../../kernel/graphql/enums.ts';

export const Country = { BR: 'BR', MX: 'MX' } as const;
export type Country = Enum<typeof Country>;
registerEnumType(Country, { name: 'Country' });

export const COUNTRIES: Record<Country, { currency: string; locale: string; timeZone: string }> = {
  BR: { currency: 'BRL', locale: 'pt-BR', timeZone: 'America/Sao_Paulo' },
  MX: { currency: 'MXN', locale: 'es-MX', timeZone: 'America/Mexico_City' },
};

export function countryOfCurrency(currency: string): Country | undefined {
  return Object.values(Country).find((country) => COUNTRIES[country].currency === currency);
}
