import { linkTo } from '@bananas/domain/text/link-to';
import { getConfig } from '@bananas/host';
import { buttonClass } from '@bananas/ui/controls/button';
import { Anchor } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';

function openAsPopup(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  window.open(event.currentTarget.href, 'anchor', 'width=420,height=720');
}

export function LaunchAnchor({ link }: { link: string }): ReactNode {
  const {
    sandbox,
    wallets: { anchorLauncher },
  } = getConfig();
  return (
    <>
      <a
        className={buttonClass({ wide: true })}
        href={anchorLauncher ? linkTo(anchorLauncher, link) : link}
        onClick={anchorLauncher ? openAsPopup : undefined}
      >
        <Anchor /> Launch Anchor
      </a>
      {sandbox && <small>No phone needed here: Launch opens a simulated Anchor.</small>}
    </>
  );
}
