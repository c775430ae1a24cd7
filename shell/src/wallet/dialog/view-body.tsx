import { Button } from '@bananas/ui/controls/button';
import { Mascot } from '@bananas/ui/theme/mascot';
import { Notice } from '@bananas/ui/feedback/notice';
import { LoadingState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';
import { CopyLink } from './copy-link';
import { Countdown } from './countdown';
import type { WalletView } from './dialog-store';
import { LaunchAnchor } from './launch-anchor';
import styles from './wallet-dialog.module.css';

export function ViewBody({ view }: { view: WalletView }): ReactNode {
  switch (view.kind) {
    case 'loading':
      return <LoadingState>Preparing request...</LoadingState>;
    case 'request':
      return (
        <>
          <p>Scan the QR code with Anchor on another device, or launch it on this one.</p>
          <svg className={styles.qr} viewBox={`0 0 ${view.qr.size} ${view.qr.size}`}>
            <title>QR code of the request</title>
            <path d={view.qr.path} />
          </svg>
          {view.endsAt && <Countdown endsAt={view.endsAt} />}
          <LaunchAnchor link={view.launchLink} />
          <CopyLink link={view.link} />
        </>
      );
    case 'device':
      return (
        <>
          <p>
            Open Anchor on <strong>{view.device}</strong> to review and approve the request.
          </p>
          <Countdown endsAt={view.endsAt} />
          <LaunchAnchor link={view.link} />
          <Button variant="ghost" onClick={view.signManually}>
            Sign manually
          </Button>
        </>
      );
    case 'unreachable':
      return (
        <>
          <Mascot mood="asleep" size={96} />
          <p>{view.reason}. You can still sign with a QR code or a link.</p>
          <Button wide onClick={view.signManually}>
            Sign manually
          </Button>
        </>
      );
    case 'popup':
      return (
        <>
          <LoadingState>Continue in the Cloud Wallet window.</LoadingState>
          {view.endsAt && <Countdown endsAt={view.endsAt} />}
        </>
      );
    case 'wombat':
      return (
        <>
          <LoadingState>Continue in Wombat.</LoadingState>
          {view.endsAt && <Countdown endsAt={view.endsAt} />}
        </>
      );
    case 'blocked':
      return (
        <>
          <p>The request is ready. Your browser needs a tap before it opens the wallet’s window.</p>
          <Button wide onClick={view.open}>
            Open Cloud Wallet
          </Button>
        </>
      );
    case 'fee':
      return (
        <>
          <p>Your account is short of network resources. A provider can cover them for a fee.</p>
          <p>
            {view.label} <strong className={styles.figure}>{view.amount}</strong>
          </p>
          <Button wide onClick={view.accept}>
            Accept fee
          </Button>
          <Button variant="ghost" onClick={view.skip}>
            Try without the fee
          </Button>
        </>
      );
    case 'success':
      return (
        <>
          <Mascot size={120} />
          <p>Your wallet approved the request.</p>
        </>
      );
    case 'error':
      return (
        <>
          <Mascot mood="dizzy" size={96} />
          <Notice tone="danger">{view.message}</Notice>
        </>
      );
  }
}
