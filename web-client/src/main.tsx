import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./parts/focus";

render(<App />, document.body);
keepFocus();
