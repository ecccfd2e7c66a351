/** Numbers as a language writes them. Tiles are never grouped: 2048 is a name. */
export function numbersIn(locale: string) {
  const format = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options).format;
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return {
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    whole: format({ maximumFractionDigits: 0 }),
    rough: format({ maximumSignificantDigits: 2 }),
    decimal: format({ maximumFractionDigits: 2 }),
    /** Every digit that was meant, without the noise of binary fractions. */
    exact: format({ maximumSignificantDigits: 10 }),
    percent: format({ style: "percent", maximumSignificantDigits: 3 }),
    date: (time: number) => dates.format(time),
    duration(ms: number) {
      const seconds = Math.round(ms / 1000);
      const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
      const pad = (part: number) => String(part).padStart(2, "0");
      return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
    },
  };
}
