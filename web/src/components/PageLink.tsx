import { Icon, type IconName } from "./Icon";

interface Props {
  href: string;
  icon: IconName;
  /** The tile whose colours the icon takes. */
  tile: number;
  title: string;
  detail: string;
}

/** A large link to a page, which says what the page is for. */
export const PageLink = ({ href, icon, tile, title, detail }: Props) => (
  <a class="page-link" href={href}>
    <span class="badge" data-tile={tile}>
      <Icon name={icon} />
    </span>
    <span>
      <b>{title}</b> <span class="quiet">{detail}</span>
    </span>
    <Icon name="next" />
  </a>
);
