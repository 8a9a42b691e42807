// Browsers have had this since 2023, but the checker's own library predates it.
declare const DecompressionStream: new (format: "deflate") => TransformStream<Uint8Array, Uint8Array>;
