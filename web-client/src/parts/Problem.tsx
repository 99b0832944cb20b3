import type { Failure } from "../protocol/types";

export function Problem({ failure }: { failure: Failure | null | undefined }) {
  return failure ? (
    <p class="problem" role="alert">
      {failure.message}
    </p>
  ) : null;
}

/** Stands in for an answer that has not come. */
export function Awaited({ failure, doing }: { failure: Failure | undefined; doing: string }) {
  return failure ? <Problem failure={failure} /> : <p class="quiet waiting">{doing}</p>;
}
