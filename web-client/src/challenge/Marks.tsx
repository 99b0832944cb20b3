import type { Mark } from "../protocol/types";

const SIGNS: Record<Mark, string> = { skipped: "–", wrong: "×", close: "≈", right: "✓" };

/** What came of each hint of one feature, with room for `of` in all. */
export function Marks({ marks, of = marks.length }: { marks: Mark[]; of?: number }) {
  return (
    <span
      class="marks"
      role="img"
      aria-label={[...marks, ...(of > marks.length ? [`${of - marks.length} left`] : [])].join(", ")}
    >
      {Array.from({ length: of }, (_, index) => marks[index]).map((mark, index) => (
        <i key={index} data-mark={mark}>
          {mark && SIGNS[mark]}
        </i>
      ))}
    </span>
  );
}
