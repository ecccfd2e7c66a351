import type { Size } from "../engine/rules";
import { allSizes, sizeName } from "../engine/sizes";
import { t } from "../i18n";
import { Segments } from "./fields";

export function SizeChoice({ size, onChoose }: { size: Size; onChoose(size: Size): void }) {
  const chosen = {
    get value() {
      return size;
    },
    set value(size) {
      onChoose(size);
    },
  };
  return <Segments label={t.value.play.size} value={chosen} options={allSizes()} name={sizeName} />;
}
