export function writeAmount(cents: number, currency: string, locale: string): string {
  // Mexico's Spanish would write `BRL`. Other short symbols, such as `$`, fit many currencies.
  const currencyDisplay = currency === 'BRL' ? 'narrowSymbol' : 'symbol';
  return (cents / 100).toLocaleString(locale, { style: 'currency', currency, currencyDisplay });
}
