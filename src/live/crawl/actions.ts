import { decodeUnreserved } from '../../robots/escapes.ts';

// Some sites sign a user out, fill a cart or delete a post when a link is merely requested.

const VERBS =
  'log_?(?:out|off)|sign_?(?:out|off)|cerrar_?sesion|desconectar|salir|deconnexion|abmelden|ausloggen|delete|destroy|remove|(?:un)?trash|purge|eliminar|borrar|unsubscribe|deactivate|revoke|impersonate|(?:add_?to|remove_?from|empty|clear)_?(?:cart|basket|bag|wishlist|compare)';
/** A whole segment, so `/blog/how-to-delete-a-page` is an ordinary page. */
const IN_PATH = new RegExp(
  `/(?:(?:user|account|customer|admin|my|wp|do)_?)?(?:${VERBS})(?:_(?:item|post|user|comment|account|product|all))?(?:\\.(?:php|aspx?|jsp|do|action|html?))?(?:[/;]|$)|/(?:cart|basket|wishlist)/(?:add|change|clear|update)\\b`,
);
const AS_NAME = new RegExp(
  `^(?:${VERBS})(?:_?(?:item|id|coupon|post|user))?$|nonce|[cx]srf|^(?:sesskey|form_key|authenticity_token)$`,
);
const NAMES_ACTION = /^(?:action2?|act|do|op|cmd|task|mode|accion|route|_method|\w+_action)$/;
const AS_ACTION = new RegExp(
  `(?:^|[^a-z])(?:${VERBS}|del|add|buy|activate|(?:un)?approve|(?:un)?publish|spam|cancel|clear|reset|vote|toggle|duplicate|post|put|patch)(?:$|[^a-z])`,
);

/** Whether requesting a path is likely to change something on the site. */
export function isAction(requestPath: string): boolean {
  const [path = '', ...query] = decodeUnreserved(requestPath).toLowerCase().replaceAll('-', '_').split('?');
  if (IN_PATH.test(path)) return true;
  return query
    .flatMap((part) => part.split(/[&;]/))
    .some((parameter) => {
      const [name = '', value = ''] = parameter.split('=');
      return AS_NAME.test(name) || (NAMES_ACTION.test(name) && AS_ACTION.test(value));
    });
}
