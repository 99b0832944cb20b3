import type { View } from "../../protocol/types";

interface Feature {
  feature: string;
  synonyms: string[];
}

/** The features that this seat is shown: several to pick from, the one picked, or none for a guesser. */
export function secretsOf(view: View): Feature[] {
  return view.inputs.filter((input) => "feature" in input) as unknown as Feature[];
}

export function Secret({ label, secret }: { label: string; secret: Feature | undefined }) {
  return (
    <section class="card secret" data-known={secret !== undefined}>
      <small dir="auto">{label}</small>
      <strong aria-hidden={!secret}>{secret?.feature ?? "? ? ?"}</strong>
      {secret && secret.synonyms.length > 0 && <small>or {secret.synonyms.join(", ")}</small>}
    </section>
  );
}
