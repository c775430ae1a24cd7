import { type MediaSource, mediaSources, type NftMedia } from '@bananas/domain/nfts/media';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Mascot } from '../theme/mascot';
import styles from './nft-image.module.css';

const GATEWAY_TIMEOUT_MS = 8_000;

export interface NftImageProps {
  media: NftMedia;
  gateways: readonly string[];
  /** Empty where the name stands beside the picture. */
  alt: string;
}

function idOf({ kind, url }: MediaSource): string {
  return `${kind} ${url}`;
}

/** A square picture or video that tries each gateway in turn and ends on a placeholder. */
export function NftImage({ media, gateways, alt }: NftImageProps): ReactNode {
  const [failed, setFailed] = useState<readonly string[]>([]);
  const source = mediaSources(media, gateways).find((each) => !failed.includes(idOf(each)));
  return (
    <span className={styles.frame}>
      {source ? (
        <Attempt
          key={idOf(source)}
          source={source}
          alt={alt}
          onFail={() => setFailed([...failed, idOf(source)])}
        />
      ) : (
        <span className={styles.placeholder} title="No picture">
          <Mascot mood="asleep" size="55%" />
          <span className="visually-hidden">{alt}</span>
        </span>
      )}
    </span>
  );
}

function Attempt({
  source,
  alt,
  onFail,
}: {
  source: MediaSource;
  alt: string;
  onFail: () => void;
}): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const video = useRef<HTMLVideoElement>(null);

  // A gateway that hangs raises no error. Lazy media loads only near the screen, so time it from there.
  useEffect(() => {
    const element = image.current ?? video.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      timer ??= setTimeout(() => {
        const answered =
          image.current?.complete || image.current?.naturalWidth || video.current?.readyState;
        if (!answered) element.dispatchEvent(new Event('error'));
      }, GATEWAY_TIMEOUT_MS);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  if (source.kind === 'image') {
    return (
      <img
        ref={image}
        src={source.url}
        alt={alt}
        loading="lazy"
        decoding="async"
        referrerPolicy="no-referrer"
        onError={onFail}
      />
    );
  }
  const moving = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return (
    <video
      ref={video}
      src={source.url}
      aria-label={alt || undefined}
      autoPlay={moving}
      preload="metadata"
      muted
      playsInline
      onError={onFail}
    />
  );
}
