<style scoped>
.stacked {
  width: 100%;
}

.under {
  margin: -8px 0 0 16px;
}
</style>
