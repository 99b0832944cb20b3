import { Form } from "../parts/Form";
import { linkTo } from "../route";

export function JoinForm() {
  return (
    <Form class="tools join" onSubmit={({ code = "" }) => location.assign(linkTo("r", code.toUpperCase()))}>
      <input
        name="code"
        aria-label="Room code"
        placeholder="Room code"
        required
        pattern="[A-Za-z]{4}"
        title="Four letters"
        maxLength={4}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button type="submit" class="button small">
        Join
      </button>
    </Form>
  );
}
