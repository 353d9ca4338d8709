import type { en } from './en.ts';

export const es: typeof en = {
  saved: (name) => `Se ha guardado ${name}.`,
  followed: (name) => `${name} ha cambiado en el disco. Este es su texto nuevo.`,
  merged: (name) =>
    `${name} ha cambiado en el disco. Ese cambio ya está aquí, junto a los tuyos sin guardar.`,
  collided: (name) =>
    `${name} ha cambiado en el disco, en líneas que tú también habías editado. Este es su texto nuevo. El tuyo está en Deshacer y en Versiones anteriores.`,
  unreadable: (name) =>
    `${name} ha cambiado en el disco y ahora Portero no puede leerlo. No guardará encima.`,
  changedFirst: (name) =>
    `No se ha guardado: ${name} acaba de cambiar en el disco. Revísalo y vuelve a guardar.`,
  failed: (name, code) =>
    `No se ha guardado: ${name} ${code === 'ENOENT' ? 'ya no está' : `no se pudo escribir (${code})`}. Tus cambios siguen aquí.`,
  stopped: (name) =>
    `No se ha guardado: el comando portero que abrió ${name} se ha detenido. Tus cambios siguen aquí.`,
};
