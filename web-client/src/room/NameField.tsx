import { stored } from "../parts/stored";

const lastName = stored("room-name", "");

/** For a form's field "name". It is seen only in the room. */
export function NameField() {
  return (
    <label>
      Your name in the room
      <input
        name="name"
        maxLength={20}
        autocomplete="off"
        dir="auto"
        placeholder="Or leave it to chance"
        defaultValue={lastName.get()}
        onInput={(event) => lastName.set(event.currentTarget.value)}
      />
    </label>
  );
}
