import './ui/styles/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { connectHost } from './features/shell/connectHost'
import { router } from './screens'
import { useLibrary } from './stores/library'
import { guardControls } from './ui/guardControls'
import { applyTheme } from './ui/theme'
import { reportError } from './ui/toasts'

function launch(): void {
  const pinia = createPinia()
  const started = useLibrary(pinia).start()

  // Unpacked while storage opens, so that the first frame need not be laid out twice.
  for (const font of ['1em Inter Latin', '600 1em Inter Latin', '600 1em Space Grotesk Latin'])
    void document.fonts.load(font, 'a')
  applyTheme()
  guardControls()

  const app = createApp(App).use(pinia).use(router)
  app.config.errorHandler = (error) => {
    console.error(error)
    reportError(error)
  }

  // The page is drawn once, with its data. An `await` here would split the bundle into a file for each dialog.
  void Promise.all([started, router.isReady()]).then(() => {
    app.mount('#app')
    connectHost()
  })
}

// Opening storage takes a stack trace. With the script's top level in it, V8 would parse the whole script again: 10 ms.
queueMicrotask(launch)
