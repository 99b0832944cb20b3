import { useState } from "preact/hooks";
import { Tabs } from "../../parts/Tabs";
import { AuditTrail } from "./AuditTrail";
import { GameTable } from "./GameTable";
import { Live } from "./Live";

const PARTS = { live: "Live", games: "Games", audit: "Audit" };

export function OperationsPage() {
  const [part, setPart] = useState<keyof typeof PARTS>("live");
  return (
    <>
      <h1>The server</h1>
      <Tabs labels={PARTS} chosen={part} onChoose={setPart} />
      {part === "live" ? <Live /> : part === "games" ? <GameTable /> : <AuditTrail />}
    </>
  );
}
