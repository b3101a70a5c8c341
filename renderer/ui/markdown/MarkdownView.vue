<script setup lang="ts">
// Needs no store, so the player app and paper use it too.
import './markdown.css'
import { drawMarkdown, type Reading } from './draw'

const { text, reading = {} } = defineProps<{ text: string; reading?: Reading }>()
const Nodes = (): ReturnType<typeof drawMarkdown> => drawMarkdown(text, reading)
</script>

<template>
  <div class="markdown"><Nodes /></div>
</template>
