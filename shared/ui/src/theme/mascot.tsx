import type { ReactNode } from 'react';

const FACES = {
  happy: 'M55 47v5m14-7v5M56 60q8 8 15-2',
  asleep: 'M51 50q4 4 8 0m7-2q4 4 8 0M61 61h4',
  dizzy: 'm52 46 6 7m0-7-6 7m15-9 6 7m0-7-6 7M55 63q4-5 8-1t8-2',
};

/** The house banana, as decoration. */
export function Mascot({
  mood = 'happy',
  size = 72,
}: {
  mood?: keyof typeof FACES;
  size?: number | string;
}): ReactNode {
  return (
    <svg
      viewBox="0 0 100 100"
      width={size}
      height={size}
      aria-hidden
      strokeWidth="4"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d="M50 19C82 26 93 62 70 83 55 96 28 95 13 81l2-6c30-3 36-24 27-52z" fill="#ffd52e" />
      <path d="M76 40c8 36-28 54-63 41 15 14 42 15 57 2 13-12 15-29 6-43z" fill="#ffa41c" />
      <g fill="none" stroke="#2b1708">
        <path d="M50 19C82 26 93 62 70 83 55 96 28 95 13 81l2-6c30-3 36-24 27-52z" />
        <path d="m42 23-6-12 10-5 4 13z" fill="#8a5a22" />
        <path d={FACES[mood]} />
      </g>
    </svg>
  );
}
