import type { ComponentChildren } from "preact";

interface Props {
  class?: string;
  /** Given the named fields. The form is cleared if it resolves to true. */
  onSubmit(fields: Record<string, string>): unknown;
  children: ComponentChildren;
}

export function Form({ class: className = "fields", onSubmit, children }: Props) {
  async function submit(form: HTMLFormElement) {
    if ((await onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>)) === true) {
      form.reset();
    }
  }

  return (
    <form
      class={className}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
    </form>
  );
}
