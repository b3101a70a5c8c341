// The player app by itself, built apart from the GM's: it runs in the player window and in a published page.
import './standalone.css'
import { createApp } from 'vue'
import { PUBLISHED_ID } from '@shared/formats/playerPage'
import PublishedPage from './PublishedPage.vue'
import PlayerWindow from './PlayerWindow.vue'

const json = document.getElementById(PUBLISHED_ID)?.textContent
;(json ? createApp(PublishedPage, JSON.parse(json)) : createApp(PlayerWindow)).mount('#app')
