import * as v from 'valibot';

const Text = v.optional(v.pipe(v.string(), v.regex(/\S/, 'must not be empty')));

/** The texts at the top of the home page. Each may be left out. */
export const Announcements = v.object({
  /** A visitor who has closed it sees it again when its text changes. It leads to `links.drop`. */
  dialog: v.optional(v.object({ title: Text, text: Text, button: Text })),
  /** It leads to `links.drop`. */
  banner: v.optional(v.object({ text: Text, button: Text })),
  /** Without `to` it rewords the link that a remote puts in the strip, and goes when that does. */
  strip: v.optional(
    v.object({
      text: Text,
      button: Text,
      to: v.optional(
        v.pipe(
          v.string(),
          v.regex(/^\/(?![/\\])\S*$/, 'must be a path of the site, such as /breed'),
        ),
      ),
    }),
  ),
});
export type Announcements = v.InferOutput<typeof Announcements>;

export const USUAL_DIALOG = {
  title: 'Important Message',
  text: 'A new token drop has landed! Go and see it while it is ripe.',
  button: 'Visit',
};

export const USUAL_BANNER = {
  text: 'Hi, this game is still going strong!',
  button: 'Check out our latest drop',
};
