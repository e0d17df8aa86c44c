toolsets:
  core:
    description: "Everything else."
    fallback: true
  markets:
    description: "Stock prices."
    tags: [Finance]
