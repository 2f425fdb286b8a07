import type { MutationName } from '../generated/mutations.ts';
import { platform } from '../platform/manifest.ts';
import { useSession } from '../platform/session.ts';
import { invoices } from '../products/invoices/manifest.ts';
import { lotteries } from '../products/lotteries/manifest.ts';
import { raffles } from '../products/raffles/manifest.ts';
import type { Audience, Manifest } from '../ui/manifest.ts';

const listed = [raffles, lotteries, invoices, platform];

type WordedBy<Each> = Each extends { audit: { sentences: infer Sentences } }
  ? keyof Sentences
  : never;
type Unworded = Exclude<MutationName, WordedBy<(typeof listed)[number]>>;

/** An error here names a mutation that no manifest gives a sentence for the audit log. */
export const manifests: Manifest[] & Record<Unworded, 'needs a sentence'> = listed;

/** The parts of all manifests that are meant for whoever is signed in. */
export function useOffered<Part extends { needs: Audience }>(
  partsOf: (manifest: Manifest) => Part[],
): Part[] {
  const { tenant, may } = useSession();
  return manifests.flatMap((manifest) => {
    const hasProduct = !manifest.product || tenant?.products.includes(manifest.product.id);
    return partsOf(manifest).filter(
      ({ needs }) => may(needs) && (hasProduct || needs === 'OPERATOR'),
    );
  });
}
