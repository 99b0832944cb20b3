import { Copyable } from "../parts/Copyable";
import { LocalOnly } from "../parts/LocalOnly";
import { QrCode } from "../parts/QrCode";
import type { RoomState } from "../protocol/types";
import { fullLink } from "../route";

export function Invite({ room: { code, locked } }: { room: RoomState }) {
  const link = fullLink("r", code);
  return (
    <section class="card invite" aria-label="How to join">
      <p>
        {locked ? (
          "Locked"
        ) : (
          <>
            Join at <b>{(location.host + location.pathname).replace(/\/$/, "")}</b>
          </>
        )}
        <strong class="code" role="img" aria-label={`Room code ${[...code].join(" ")}`}>
          {code}
        </strong>
      </p>
      <QrCode text={link} />
      <Copyable label="Link to the room" text={link} />
      <LocalOnly />
    </section>
  );
}
