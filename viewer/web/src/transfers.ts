// File uploads and downloads.

const CHUNK_BYTES = 2 ** 21;

export type Chunk = { kind: "chunk"; number: number; of: number; name: string; size: number; offset: number; content: ArrayBuffer };

/** Chunked file uploads, numbered from 1. The server requests each chunk in sequence. */
export class Uploads {
  private readonly batches: File[][] = [];

  constructor(private readonly send: (message: Chunk | { kind: "unreadable" }) => void) {}

  getFile(uploadNumber: number): File | undefined {
    return this.batches[uploadNumber - 1]?.[0];
  }

  startUpload(files: File[]): void {
    if (files.length) this.sendChunk(this.batches.push(files), 0);
  }

  sendChunk(uploadNumber: number, offset: number): void {
    const { name, size } = this.getFile(uploadNumber)!;
    const fileCount = this.batches[uploadNumber - 1].length;
    this.getFile(uploadNumber)!.slice(offset, offset + CHUNK_BYTES).arrayBuffer().then(
      (content) => this.send({ kind: "chunk", number: uploadNumber, of: fileCount, name, size, offset, content }),
      () => this.send({ kind: "unreadable" }),
    );
  }
}

export function downloadFile(name: string, content: ArrayBuffer): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function installDropHandlers(root: HTMLElement, onDrop: (files: File[]) => void): void {
  root.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("dropping");
  };
  root.ondragleave = () => root.classList.remove("dropping");
  root.ondrop = (event) => {
    root.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDrop([...event.dataTransfer.files]);
  };
}
