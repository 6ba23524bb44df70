//# fault watch-expiry
const expiry = () => {
  preview.expired ||= Date.now() >= expiresAt;
};
setInterval(expiry, 200);
return () => clearInterval(expiry);

//# alternate watch-expiry
Object.defineProperty(preview, 'expired', { get: () => Date.now() >= expiresAt });
return () => {};

//# switched-off watch-expiry
return () => {};

//# half-measure watch-expiry
setInterval(() => {
  preview.expired ||= Date.now() >= expiresAt;
}, 200);
return () => {
  preview.lines = [];
};
