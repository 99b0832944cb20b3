import { useEffect, useRef, useState } from "preact/hooks";
import { request, UNREACHABLE } from "../../protocol/api";
import type { Failure, Order, UploadStatus } from "../../protocol/types";

const POLL_MILLIS = 300;
const MOST_MEGABYTES = 200;

interface Upload {
  fileName: string;
  /** The share of the file that has been sent. */
  sent: number;
  status?: UploadStatus;
  failure?: Failure;
}

/** One file on its way into a study: sent, and then imported. Either can be cancelled. */
export function useUpload() {
  const [upload, setUpload] = useState<Upload>();
  const sender = useRef<XMLHttpRequest>(null);
  const status = upload?.status;

  async function follow(method: string, path: string, order?: Order) {
    const { value, failure } = await request<UploadStatus>(method, path, order);
    setUpload((latest) =>
      latest?.status && latest.status.id === status?.id
        ? { ...latest, status: value ?? { ...latest.status }, failure: failure ?? value.failure ?? undefined }
        : latest,
    );
  }

  useEffect(() => {
    const timer =
      status?.phase === "importing" ? setTimeout(() => follow("GET", `uploads/${status.id}`), POLL_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [status]);

  // Only XMLHttpRequest tells how much of a body has gone.
  function send(file: File) {
    const start = { fileName: file.name, sent: 0 };
    if (file.size > MOST_MEGABYTES * 1e6) {
      const message = `The file is larger than the limit of ${MOST_MEGABYTES} MB. Gzip it, or import it in parts.`;
      setUpload({ ...start, failure: { code: "too-large", message, choices: [] } });
      return;
    }
    const call = new XMLHttpRequest();
    sender.current = call;
    call.open("PUT", `api/uploads?${new URLSearchParams({ file: file.name })}`);
    call.setRequestHeader("X-Requested-With", "hunch");
    call.responseType = "json";
    call.upload.onprogress = ({ loaded, total }) => setUpload({ ...start, sent: loaded / total });
    call.onload = call.onerror = () =>
      setUpload({
        ...start,
        ...(call.status === 200 ? { status: call.response } : { failure: call.response ?? UNREACHABLE }),
      });
    setUpload(start);
    call.send(file);
  }

  /** An import that finished first is shown as finished. */
  async function cancel() {
    sender.current?.abort();
    const last = status && (await request<UploadStatus>("DELETE", `uploads/${status.id}`)).value;
    setUpload(upload && last?.phase === "imported" ? { ...upload, status: last } : undefined);
  }

  return {
    upload,
    send,
    cancel,
    start: (order: Order) => follow("POST", `uploads/${status?.id}/import`, order),
    forget: () => setUpload(undefined),
  };
}
