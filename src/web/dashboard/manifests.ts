import { platform } from '../platform/manifest.ts';
import { useSession } from '../platform/session.ts';
import { invoices } from '../products/invoices/manifest.ts';
import { lotteries } from '../products/lotteries/manifest.ts';
import { raffles } from '../products/raffles/manifest.ts';
import type { Audience, Manifest } from '../ui/manifest.ts';

export const manifests: Manifest[] = [raffles, lotteries, invoices, platform];

/** The parts of all manifests that are meant for whoever is signed in. */
export function useOffered<Part extends { needs: Audience }>(
  partsOf: (manifest: Manifest) => Part[],
): Part[] {
  const { tenant, may } = useSession();
  return manifests.flatMap((manifest) => {
    const hasProduct = !manifest.product || tenant?.products.includes(manifest.product);
    return partsOf(manifest).filter(
      ({ needs }) => may(needs) && (hasProduct || needs === 'OPERATOR'),
    );
  });
}
