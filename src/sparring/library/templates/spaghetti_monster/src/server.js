await listen(config.port);
log('info', 'listening', { port: config.port });
