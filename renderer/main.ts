import './storage/wake'
import './ui/styles/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { connectHost } from './features/shell/connectHost'
import { router } from './screens'
import { useLibrary } from './stores/library'
import { applyTheme } from './ui/theme'
import { reportError } from './ui/toasts'

const pinia = createPinia()
const started = useLibrary(pinia).start()

// While storage opens, whatever the first frame needs besides data gets ready: the fonts and the shell.
for (const family of ['Inter Variable', 'Space Grotesk Variable'])
  void document.fonts.load(`1em '${family}'`, 'a')
applyTheme()
const app = createApp(App).use(pinia).use(router)
app.config.errorHandler = (error) => {
  console.error(error)
  reportError(error)
}
setTimeout(() => app.mount('#app'))

void Promise.all([started, router.isReady()]).then(connectHost)
