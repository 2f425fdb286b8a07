/** An endpoint can always have this many requests in flight, whatever the others do. */
export const OWN_SLOTS = 4;
export const MAX_SLOTS = 32;

const SHARED_PER_TENANT = 256;
const SHARED_PER_PROCESS = 1024;

/** The slots beyond an endpoint's own. A tenant can hold only a part of them. */
export class SharedSlots {
  readonly #byTenant = new Map<string, number>();
  #total = 0;

  free(tenantId: string): number {
    return Math.min(
      SHARED_PER_TENANT - (this.#byTenant.get(tenantId) ?? 0),
      SHARED_PER_PROCESS - this.#total,
    );
  }

  change(tenantId: string, difference: number): void {
    const held = (this.#byTenant.get(tenantId) ?? 0) + difference;
    if (held > 0) this.#byTenant.set(tenantId, held);
    else this.#byTenant.delete(tenantId);
    this.#total += difference;
  }
}
