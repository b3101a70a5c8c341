<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import { timeText } from './text'

const campaign = useCampaign()
const library = useLibrary()
const time = computed(() => library.headers.find(({ id }) => id === campaign.header?.id)?.exportedAt)
</script>

<template>
  <p>
    This server keeps no backups, so export now and then.
    <b>{{ time ? `Last export: ${timeText(time)}.` : 'Never exported.' }}</b>
  </p>
</template>
