import { t } from "../i18n";
import { Button } from "./Button";

export const EngineFailure = ({ onRetry }: { onRetry(): void }) => (
  <div class="row">
    <p role="alert">{t.value.advice.failed}</p>
    <Button onClick={onRetry}>{t.value.common.retry}</Button>
  </div>
);
