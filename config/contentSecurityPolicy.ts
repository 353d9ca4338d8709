import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  // Opening a live site fetches from the address that the user types.
  "connect-src 'self' https: http:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const INLINE_STYLE_TEST = '!root.head && root.adoptedStyleSheets';

/** Adds the policy to the built page, and keeps the libraries from needing inline styles. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
        injectTo: 'head-prepend',
      },
    ],
    // CodeMirror's styles use a constructed sheet, which the policy allows, only inside a shadow root.
    transform: {
      filter: { id: /style-mod\/src\/style-mod\.js$/ },
      handler(code) {
        if (!code.includes(INLINE_STYLE_TEST))
          this.error('style-mod has changed: check how it mounts its styles.');
        return { code: code.replace(INLINE_STYLE_TEST, 'root.adoptedStyleSheets'), map: null };
      },
    },
  };
}
