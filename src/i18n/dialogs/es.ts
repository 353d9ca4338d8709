import type { en } from './en.ts';

export const es: typeof en = {
  open: {
    title: 'Abrir un robots.txt',
    choose: 'Elegir un archivo',
    drop: 'También puedes soltar un archivo en cualquier parte de la página. Los proyectos se abren igual.',
    live: 'Desde un sitio publicado',
    paste: 'O pega su texto',
    placeholder: 'User-agent: *\nDisallow: /privado/',
    openPasted: 'Abrir el texto',
    keeps: 'Se abre en un espacio de trabajo nuevo. Tu trabajo actual sigue en la lista.',
  },
  workspaces: {
    title: 'Espacios de trabajo',
    about:
      'La única copia está en este navegador, que puede borrarla: Safari lo hace tras siete días sin visitas. Para conservar un espacio de trabajo o llevártelo, descarga su proyecto desde Compartir.',
    aboutUnsaved:
      'Portero no puede guardar ahora en este navegador: lo que pone «Sin guardar» se perderá al cerrar la pestaña. Descarga su proyecto desde Compartir.',
    unsaved: 'Sin guardar',
    current: 'Abierto ahora',
    savedAt: (time) => new Date(time).toLocaleString('es', { dateStyle: 'medium', timeStyle: 'short' }),
    name: 'Nombre',
    save: 'Guardar',
    rename: (name) => `Cambiar el nombre de ${name}`,
    delete: (name) => `Eliminar ${name}`,
    confirm: (name) => `¿Eliminar «${name}»?`,
    empty: 'Nuevo archivo vacío',
    example: 'Nuevo ejemplo',
  },
  shortcuts: {
    mac: 'En un Mac, Alt es ⌥ y Ctrl es ⌘, salvo en Ctrl+Espacio.',
    sections: [
      {
        title: 'Fuera de los diálogos',
        keys: [
          ['Ctrl+O', 'Abrir un archivo'],
          ['Ctrl+S', 'Descargar robots.txt, o guardar el archivo abierto con portero open'],
          ['Ctrl+Z', 'Deshacer'],
          ['Ctrl+Mayús+Z', 'Rehacer'],
          ['Alt+Mayús+1…4', 'Ir a las reglas, al texto, al sitio o a la revisión'],
        ],
      },
      {
        title: 'Reglas',
        keys: [
          ['Intro', 'En una ruta, añadir una regla al grupo'],
          ['Alt+↑ / Alt+↓', 'Mover la regla, o el grupo desde su botón de menú'],
        ],
      },
      {
        title: 'Texto',
        keys: [
          ['Ctrl+F', 'Buscar y reemplazar'],
          ['Ctrl+Espacio', 'Sugerir un campo, rastreador o ruta; se elige con ↓ e Intro'],
          ['Ctrl+/', 'Convertir líneas en comentarios, o al revés'],
          ['Alt+↑ / Alt+↓', 'Mover la línea'],
          ['F8 / Mayús+F8', 'Problema siguiente o anterior'],
          ['Ctrl+.', 'Corregir el problema de esta línea'],
          ['F1', 'Explicar el campo de esta línea'],
        ],
      },
      {
        title: 'Sitio',
        keys: [
          ['↑ / ↓', 'Ruta anterior o siguiente'],
          ['← / →', 'Cerrar o abrir una carpeta'],
          ['Re Pág / Av Pág', 'Subir o bajar una pantalla'],
          ['Inicio / Fin', 'Primera o última ruta'],
          ['Intro', 'Seleccionar la ruta, y abrir o cerrar una carpeta'],
          ['*', 'Abrir las carpetas cercanas de este nivel'],
          ['Mayús+↑ / Mayús+↓', 'Seleccionar varias'],
          ['Ctrl+↑ / Ctrl+↓', 'Moverse sin seleccionar'],
          ['Espacio', 'Añadir a la selección, o quitar de ella'],
          ['Esc', 'Anular la selección'],
          ['A–Z, 0–9, /', 'Filtrar el árbol'],
          ['Mayús+F10', 'Acciones de la selección (salvo en Mac)'],
          ['Supr', 'Quitar del árbol; Ctrl+Z lo recupera'],
        ],
      },
    ],
  },
};
