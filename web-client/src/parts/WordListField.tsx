/** For a form's field "words". */
export function WordListField({ usual = "" }: { usual?: string }) {
  return (
    <label>
      Word list
      <textarea
        name="words"
        rows={7}
        required
        dir="auto"
        defaultValue={usual}
        placeholder={"volcano\nglacier\nharbour = port\ndesert\nisland\nvalley"}
      />
      <small>One to a line, or with commas between. Another right answer goes after “=”.</small>
    </label>
  );
}
