DO $$
DECLARE
  own regnamespace;
BEGIN
  FOR own IN SELECT oid FROM pg_namespace WHERE nspowner = current_user::regrole LOOP
    EXECUTE format('DROP SCHEMA %s CASCADE', own);
  END LOOP;
END
$$;

CREATE SCHEMA public;
