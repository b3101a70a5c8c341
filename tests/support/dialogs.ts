/**
 * Runs in the main process. Replaces the native dialogs with ones that take the next scripted
 * answer, and cancel when there is none.
 */
export function scriptDialogs({ dialog }: any) {
  const script: any = ((globalThis as any).dialogScript = { open: [], save: [], message: [], shown: [] })
  const answering = (kind: string, toResult: (answer: any, options: any) => unknown) =>
    async function (_window: unknown, options: any) {
      script.shown.push({ ...options, kind })
      return toResult(script[kind].shift(), options)
    }
  dialog.showOpenDialog = answering('open', (paths) => ({ canceled: !paths, filePaths: paths ?? [] }))
  dialog.showSaveDialog = answering('save', (path) => ({ canceled: !path, filePath: path ?? '' }))
  dialog.showMessageBox = answering('message', (label, { buttons, cancelId }) => ({
    response: label ? buttons.indexOf(label) : cancelId,
  }))
}
