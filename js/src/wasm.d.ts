/** The WebAssembly engine, gzipped and in base64. The build writes this module. */
declare const packed: string;
export default packed;
