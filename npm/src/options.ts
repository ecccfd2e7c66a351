/** The options that were given. It throws for any that would otherwise be ignored in silence. */
export function checked<Options extends object>(
  options: Options,
  names: Record<keyof Options, true>,
): Options {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new TypeError(`give the settings as an object, with any of: ${Object.keys(names).join(", ")}`);
  }
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(names, name));
  if (unknown !== undefined) {
    throw new TypeError(`"${unknown}" is not a setting; choose from ${Object.keys(names).join(", ")}`);
  }
  return options;
}
