import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../src/omnitable/server/client",
    emptyOutDir: true,
    // Many iPhones can go no further than iOS 16. This lowers syntax, and adds no missing API.
    target: ["ios16", "safari16", "chrome111", "firefox121"],
    // The page's content security policy takes fonts only as files.
    assetsInlineLimit: 0,
  },
});
