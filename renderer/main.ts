import './ui/styles/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { connectHost } from './features/shell/connectHost'
import { router } from './screens'
import { useLibrary } from './stores/library'
import { applyTheme } from './ui/theme'
import { reportError } from './ui/toasts'

applyTheme()
// Fetched while storage opens, so that the first frame need not be laid out twice.
for (const family of ['Inter Variable', 'Space Grotesk Variable']) void document.fonts.load(`1em '${family}'`)

const app = createApp(App).use(createPinia()).use(router)
app.config.errorHandler = (error) => {
  console.error(error)
  reportError(error)
}

// Storage and the first screen load side by side, and the page is drawn once, with both.
void Promise.all([useLibrary().start(), router.isReady()]).then(() => {
  app.mount('#app')
  connectHost()
})
