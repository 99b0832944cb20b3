import { useState } from "preact/hooks";
import { Check } from "../parts/Check";
import { play, soundIsOn } from "./sound";

export function SoundSwitch() {
  const [on, setOn] = useState(soundIsOn.get());
  function change(wanted: boolean) {
    soundIsOn.set(wanted);
    setOn(wanted);
    play("won");
  }
  return (
    <Check checked={on} onChange={change}>
      Sound
    </Check>
  );
}
