/** A submitted form, read by the names of its inputs. */
export class FormValues {
  readonly #data: FormData;

  constructor(form: HTMLFormElement) {
    this.#data = new FormData(form);
  }

  all<Value extends string = string>(name: string): Value[] {
    return this.#data.getAll(name).filter((value) => typeof value === 'string') as Value[];
  }

  /** The type names the values that a list of choices offers. */
  text<Value extends string = string>(name: string): Value {
    return (this.all(name)[0] ?? '') as Value;
  }

  optional<Value extends string = string>(name: string): Value | null {
    return (this.text(name).trim() || null) as Value | null;
  }

  number(name: string): number {
    return Number(this.text(name));
  }

  optionalNumber(name: string): number | null {
    return this.optional(name) === null ? null : this.number(name);
  }

  checked(name: string): boolean {
    return this.#data.has(name);
  }

  /** From a local date and time. */
  instant(name: string): string | null {
    return this.optional(name) && new Date(this.text(name)).toISOString();
  }

  file(name: string): File | null {
    const value = this.#data.get(name);
    return value instanceof File && value.name ? value : null;
  }
}
