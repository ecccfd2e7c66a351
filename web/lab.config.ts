import c from "./playwright.config.ts";
export default { ...c, reporter: "line", timeout: 90_000, expect: { timeout: 12_000 }, use: { ...c.use, actionTimeout: 12_000 } };
