/// <reference types="vite/client" />

/** The address of a module as a worker's script. See vite.config.ts. */
declare module '*?entry' {
  const url: string;
  export default url;
}
