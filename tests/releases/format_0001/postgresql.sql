SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
COMMENT ON TABLE public.procrastinate_jobs IS '03.04.00_50_post_add_retry_failed_job_procedure.sql';
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.answers (
    id bigint NOT NULL,
    run_id text NOT NULL,
    round integer NOT NULL,
    node text NOT NULL,
    visit integer NOT NULL,
    fingerprint text NOT NULL,
    typed text NOT NULL,
    value text NOT NULL,
    withdrawn boolean NOT NULL,
    source text NOT NULL,
    place_key text NOT NULL,
    private boolean NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.answers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.answers_id_seq OWNED BY public.answers.id;
CREATE TABLE public.asks (
    key text NOT NULL,
    identity_id bigint NOT NULL,
    run_id text,
    body text NOT NULL,
    open boolean NOT NULL,
    has_controls boolean NOT NULL,
    seen double precision,
    created double precision NOT NULL
);
CREATE TABLE public.chores (
    id bigint NOT NULL,
    kind text NOT NULL,
    lane text NOT NULL,
    identity_id bigint,
    study_id bigint,
    body text NOT NULL,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.chores_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chores_id_seq OWNED BY public.chores.id;
CREATE TABLE public.identities (
    id bigint NOT NULL,
    person_id text NOT NULL,
    platform text NOT NULL,
    user_id text NOT NULL,
    name text NOT NULL,
    timezone text NOT NULL
);
CREATE SEQUENCE public.identities_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.identities_id_seq OWNED BY public.identities.id;
CREATE TABLE public.inbox (
    id bigint NOT NULL,
    key text NOT NULL,
    identity_id bigint NOT NULL,
    body text,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;
CREATE TABLE public.invitations (
    study_id bigint NOT NULL,
    identity_id bigint NOT NULL,
    mailing text NOT NULL,
    status text NOT NULL,
    created double precision NOT NULL
);
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    identity_id bigint NOT NULL,
    run_id text NOT NULL,
    body text NOT NULL,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;
CREATE TABLE public.link_codes (
    identity_id bigint NOT NULL,
    digest text NOT NULL,
    place text NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE public.link_failures (
    id bigint NOT NULL,
    identity_id bigint NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.link_failures_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.link_failures_id_seq OWNED BY public.link_failures.id;
CREATE TABLE public.memberships (
    identity_id bigint NOT NULL,
    installation text NOT NULL,
    outsider boolean NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    key text NOT NULL,
    identity_id bigint,
    run_id text,
    study_id bigint,
    lane text NOT NULL,
    body text,
    message_id text,
    receipt text,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.owners (
    study_id bigint NOT NULL,
    identity_id bigint NOT NULL
);
CREATE TABLE public.people (
    id text NOT NULL,
    revision integer NOT NULL,
    merged_into text,
    wants_reminders boolean NOT NULL,
    created double precision NOT NULL
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.runs (
    id text NOT NULL,
    person_id text NOT NULL,
    kind text NOT NULL,
    study_id bigint,
    version_id bigint,
    round integer NOT NULL,
    trial boolean NOT NULL,
    consented double precision,
    card text,
    decision text,
    replaces text,
    superseded_by text,
    status text NOT NULL,
    outcome text,
    state text NOT NULL,
    state_format integer NOT NULL,
    place text,
    tokens integer NOT NULL,
    started double precision NOT NULL,
    updated double precision NOT NULL,
    completed double precision,
    batch integer
);
CREATE TABLE public.seats (
    identity_id bigint NOT NULL,
    place_key text NOT NULL,
    platform text NOT NULL,
    place text NOT NULL,
    run_id text,
    listening boolean NOT NULL,
    own boolean NOT NULL,
    last_message_id text NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE public.spending (
    day text NOT NULL,
    spender text NOT NULL,
    tokens bigint NOT NULL
);
CREATE TABLE public.studies (
    id bigint NOT NULL,
    origin text NOT NULL,
    installation text NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    named_by_id boolean NOT NULL,
    path text NOT NULL,
    part text NOT NULL,
    anonymous boolean NOT NULL,
    closed double precision,
    deadline double precision,
    cards text,
    created double precision NOT NULL
);
CREATE SEQUENCE public.studies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.studies_id_seq OWNED BY public.studies.id;
CREATE TABLE public.transcript (
    id bigint NOT NULL,
    run_id text NOT NULL,
    round integer NOT NULL,
    speaker text NOT NULL,
    text text NOT NULL,
    node text,
    visit integer,
    source text,
    created double precision NOT NULL
);
CREATE SEQUENCE public.transcript_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transcript_id_seq OWNED BY public.transcript.id;
CREATE TABLE public.versions (
    id bigint NOT NULL,
    study_id bigint NOT NULL,
    number integer NOT NULL,
    source bytea NOT NULL,
    compiled text NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.versions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.versions_id_seq OWNED BY public.versions.id;
ALTER TABLE ONLY public.answers ALTER COLUMN id SET DEFAULT nextval('public.answers_id_seq'::regclass);
ALTER TABLE ONLY public.chores ALTER COLUMN id SET DEFAULT nextval('public.chores_id_seq'::regclass);
ALTER TABLE ONLY public.identities ALTER COLUMN id SET DEFAULT nextval('public.identities_id_seq'::regclass);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);
ALTER TABLE ONLY public.link_failures ALTER COLUMN id SET DEFAULT nextval('public.link_failures_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
ALTER TABLE ONLY public.studies ALTER COLUMN id SET DEFAULT nextval('public.studies_id_seq'::regclass);
ALTER TABLE ONLY public.transcript ALTER COLUMN id SET DEFAULT nextval('public.transcript_id_seq'::regclass);
ALTER TABLE ONLY public.versions ALTER COLUMN id SET DEFAULT nextval('public.versions_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.answers VALUES (1, '7e8fcbdab9a6a903', 1, 'Q1', 1, '756766bd6d32a55d', 'Otters', '"Otters"', false, 'slack:mold1', 'slack:dm-chart_done:', true, 1798183612.8795526);
INSERT INTO public.answers VALUES (2, '7e8fcbdab9a6a903', 1, 'Q2', 1, 'b98db20d23597376', '4', '4', false, 'slack:mold2', 'slack:dm-chart_done:', true, 1798183614.5983076);
INSERT INTO public.answers VALUES (3, '7e8fcbdab9a6a903', 1, 'Q3', 1, '64d719a26a19b621', 'Plus', '"Plus"', false, 'slack:mold3', 'slack:dm-chart_done:', true, 1798183614.8796523);
INSERT INTO public.answers VALUES (4, '7e8fcbdab9a6a903', 1, 'Q5', 1, 'a1f1c7744b68189c', 'Nowhere, Zoë’s', '"Nowhere, Zo\u00eb\u2019s"', false, 'slack:mold4', 'slack:dm-chart_done:', true, 1798183615.3581219);
INSERT INTO public.answers VALUES (5, '95ac1fc07596d7bb', 1, 'Q1', 1, '756766bd6d32a55d', 'Herons', '"Herons"', false, 'slack:mold6', 'slack:general:t1', false, 1798183616.5199819);
INSERT INTO public.answers VALUES (6, 'c41428bcc8985e19', 1, 'Q1', 1, '756766bd6d32a55d', 'Voles', '"Voles"', false, 'discord:mold8', 'discord:dm-chart_tapping:', true, 1798183617.7454174);
INSERT INTO public.answers VALUES (7, 'c41428bcc8985e19', 1, 'Q2', 1, 'b98db20d23597376', '12', '12', false, 'discord:mold9', 'discord:dm-chart_tapping:', true, 1798183618.2403903);
INSERT INTO public.answers VALUES (8, '64908fbfff72a297', 1, 'Q1', 1, '756766bd6d32a55d', 'Wrens', '"Wrens"', false, 'slack:mold11', 'slack:dm-chart_paused:', true, 1798183619.329628);
INSERT INTO public.answers VALUES (9, 'cbdcbe65e37fe5f7', 1, 'Q1', 1, 'e84ba83890031b7e', 'The printer by desk 0 hums all through the day.', '"The printer by desk 0 hums all through the day."', false, 'slack:mold14', 'slack:dm-research_done:', true, 1798183621.5598993);
INSERT INTO public.answers VALUES (10, 'cbdcbe65e37fe5f7', 1, 'Q2', 1, '05a01da93cf4513e', 'The printer by desk 1 hums all through the day.', '"The printer by desk 1 hums all through the day."', false, 'slack:mold15', 'slack:dm-research_done:', true, 1798183622.7051451);
INSERT INTO public.answers VALUES (11, 'cbdcbe65e37fe5f7', 1, 'Q3', 1, 'b2a68f600c19b371', 'The printer by desk 2 hums all through the day.', '"The printer by desk 2 hums all through the day."', false, 'slack:mold16', 'slack:dm-research_done:', true, 1798183624.1081393);
INSERT INTO public.answers VALUES (12, 'cbdcbe65e37fe5f7', 1, 'Q4', 1, '5c18f46f1ead072d', 'The printer by desk 3 hums all through the day.', '"The printer by desk 3 hums all through the day."', false, 'slack:mold17', 'slack:dm-research_done:', true, 1798183625.3920367);
INSERT INTO public.answers VALUES (13, 'cbdcbe65e37fe5f7', 1, 'summary1', 1, '6aab5c63bb47d83b', 'Looks right', '"Looks right"', false, 'slack:mold18', 'slack:dm-research_done:', true, 1798183626.41133);
INSERT INTO public.answers VALUES (14, 'c918d301ab7e7ecf', 1, 'Q1', 1, 'e84ba83890031b7e', 'The lift rattles beside my desk.', '"The lift rattles beside my desk."', false, 'slack:mold20', 'slack:dm-research_typing:', true, 1798183627.8545926);
INSERT INTO public.answers VALUES (15, '0672a08f81739e06', 1, 'Q1', 1, '756766bd6d32a55d', 'Badgers', '"Badgers"', false, 'slack:mold31', 'slack:dm-reply_pending:', true, 1798183653.6110597);
INSERT INTO public.asks VALUES ('e8c482c31c30dc26', 1, '7e8fcbdab9a6a903', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Question 3 of 4","style":"note","recalls":false},{"text":"Which plan do you want? (Basic/Plus)","style":"strong","recalls":false}],"options":[{"label":"Basic","action":"e8c482c31c30dc26.0","marker":"1"},{"label":"Plus","action":"e8c482c31c30dc26.1","marker":"2"}],"several":false,"buttons":[],"form":"","points_to":null,"files":[]},"question":{"key":{"node":"Q3","visit":1},"text":"Which plan do you want? (Basic/Plus)","progress":"Question 3 of 4","hint":"","options":["Basic","Plus"],"markers":["1","2"],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', false, true, 1798183614.7537358, 1798183614.5983076);
INSERT INTO public.asks VALUES ('6d097e3d4fce5229', 1, '7e8fcbdab9a6a903', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"6d097e3d4fce5229.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, false, 1798183612.5479724, 1798183610.9017513);
INSERT INTO public.asks VALUES ('cdae38f57841b582', 1, '7e8fcbdab9a6a903', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"cdae38f57841b582.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', false, false, 1798183614.3505857, 1798183612.8795526);
INSERT INTO public.asks VALUES ('f5071173c3832d77', 2, '95ac1fc07596d7bb', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too. Anyone here can read this thread; say “resume” in a DM to go on in private.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"f5071173c3832d77.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, false, 1798183616.3251765, 1798183615.8060532);
INSERT INTO public.asks VALUES ('a6e09fd1ab40ee89', 1, '7e8fcbdab9a6a903', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Question 4 of 4","style":"note","recalls":false},{"text":"Where does it hurt?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"a6e09fd1ab40ee89.form","points_to":null,"files":[]},"question":{"key":{"node":"Q5","visit":1},"text":"Where does it hurt?","progress":"Question 4 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, false, 1798183615.150658, 1798183614.8796523);
INSERT INTO public.asks VALUES ('f6b60e1bd8062dc6', 2, '95ac1fc07596d7bb', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"f6b60e1bd8062dc6.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', true, false, 1798183616.7734225, 1798183616.5199819);
INSERT INTO public.asks VALUES ('a9aeafea0d90dc02', 3, 'c41428bcc8985e19', '{"role":"question","place":{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"a9aeafea0d90dc02.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, false, 1798183617.4413133, 1798183616.941226);
INSERT INTO public.asks VALUES ('8e28f31566629d5d', 3, 'c41428bcc8985e19', '{"role":"question","place":{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"8e28f31566629d5d.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', false, false, 1798183617.9978282, 1798183617.7454174);
INSERT INTO public.asks VALUES ('478dc1395a81fc0b', 3, 'c41428bcc8985e19', '{"role":"question","place":{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"Question 3 of 4","style":"note","recalls":false},{"text":"Do you need invoices? (Yes/No)","style":"strong","recalls":false}],"options":[{"label":"Yes","action":"478dc1395a81fc0b.0","marker":"1"},{"label":"No","action":"478dc1395a81fc0b.1","marker":"2"}],"several":false,"buttons":[],"form":"","points_to":null,"files":[]},"question":{"key":{"node":"Q4","visit":1},"text":"Do you need invoices? (Yes/No)","progress":"Question 3 of 4","hint":"","options":["Yes","No"],"markers":["1","2"],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', true, true, 1798183618.3893394, 1798183618.2403903);
INSERT INTO public.asks VALUES ('c4e2efc24817bcf1', 4, '64908fbfff72a297', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_paused","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"c4e2efc24817bcf1.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, false, 1798183619.0862582, 1798183618.585222);
INSERT INTO public.asks VALUES ('d2e04a4a68b42e0f', 5, 'cbdcbe65e37fe5f7', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 2 of 2","style":"note","recalls":false},{"text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"d2e04a4a68b42e0f.x0","marker":""}],"form":"d2e04a4a68b42e0f.form","points_to":null,"files":[]},"question":{"key":{"node":"Q4","visit":1},"text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","progress":"Topic 2 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"d2e04a4a68b42e0f.x0":{"verb":"skip","text":"","run":"cbdcbe65e37fe5f7","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', false, true, 1798183624.7774384, 1798183624.1081393);
INSERT INTO public.asks VALUES ('ddf77ceb7b4c070a', 5, 'cbdcbe65e37fe5f7', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Desks","style":"strong","recalls":false},{"text":"I''m an AI interviewer. I''ll ask up to 4 short questions, and the people who run this study can read your answers.","style":"plain","recalls":false},{"text":"Say skip to pass on a topic, status to see where we are, or pause to stop for now.","style":"note","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about cecf438637c475a655669681463f3f?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"ddf77ceb7b4c070a.x0","marker":""}],"form":"ddf77ceb7b4c070a.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What about cecf438637c475a655669681463f3f?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"ddf77ceb7b4c070a.x0":{"verb":"skip","text":"","run":"cbdcbe65e37fe5f7","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', false, true, 1798183620.9768338, 1798183620.1493173);
INSERT INTO public.asks VALUES ('ea12eae17be0e256', 5, 'cbdcbe65e37fe5f7', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 2 of 2","style":"note","recalls":false},{"text":"What about a5f461931fbc258d0c56c9995824de?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"ea12eae17be0e256.x0","marker":""}],"form":"ea12eae17be0e256.form","points_to":null,"files":[]},"question":{"key":{"node":"Q3","visit":1},"text":"What about a5f461931fbc258d0c56c9995824de?","progress":"Topic 2 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"ea12eae17be0e256.x0":{"verb":"skip","text":"","run":"cbdcbe65e37fe5f7","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', false, true, 1798183623.4004698, 1798183622.7051451);
INSERT INTO public.asks VALUES ('20aee44e81b1e46f', 5, 'cbdcbe65e37fe5f7', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"That was my last question. Here are the main points I noted:","style":"plain","recalls":false},{"text":"Noise\n1. Said: The printer by desk 0 hums all through\n2. Said: The printer by desk 1 hums all through\n3. Said: The printer by desk 2 hums all through\n4. Said: The printer by desk 3 hums all through","style":"plain","recalls":true},{"text":"Is that right? If not, tell me what to correct or add.","style":"strong","recalls":false}],"options":[{"label":"Looks right","action":"20aee44e81b1e46f.0","marker":"1"}],"several":false,"buttons":[],"form":"20aee44e81b1e46f.form","points_to":null,"files":[]},"question":{"key":{"node":"summary1","visit":1},"text":"Is that right? If not, tell me what to correct or add.","progress":"","hint":"","options":["Looks right"],"markers":["1"],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, true, 1798183626.1124136, 1798183625.3920367);
INSERT INTO public.asks VALUES ('f4834a6f01005d8f', 8, 'ffa4d6031ce5306e', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-code_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"I can read that in more than one way. Which do you mean?","style":"strong","recalls":false},{"text":"Pick one, or say it in your own words.","style":"note","recalls":false}],"options":[{"label":"Sum the even numbers","action":"f4834a6f01005d8f.0","marker":"1"},{"label":"Odd or even?","action":"f4834a6f01005d8f.1","marker":"2"}],"several":false,"buttons":[],"form":"f4834a6f01005d8f.form","points_to":null,"files":[]},"question":{"key":{"node":"reading","visit":1},"text":"I can read that in more than one way. Which do you mean?","progress":"","hint":"Pick one, or say it in your own words.","options":["Sum the even numbers","Odd or even?"],"markers":["1","2"],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', true, true, 1798183646.591682, 1798183646.503337);
INSERT INTO public.asks VALUES ('907ba5ae7c5cb19b', 9, NULL, '{"role":"menu","place":{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"},"reply":{"lines":[{"text":"Lunch","style":"strong","recalls":false},{"text":"Questions: 2.","style":"plain","recalls":false},{"text":"I found nothing wrong with it.","style":"note","recalls":false}],"options":[{"label":"Try it","action":"907ba5ae7c5cb19b.0","marker":"1"},{"label":"Publish","action":"907ba5ae7c5cb19b.1","marker":"2"}],"several":false,"buttons":[],"form":"","points_to":null,"files":[]},"question":null,"intents":{"907ba5ae7c5cb19b.0":{"verb":"start","text":"","run":null,"study":8,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null},"907ba5ae7c5cb19b.1":{"verb":"release","text":"","run":null,"study":8,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', false, true, 1798183648.778677, 1798183647.0860276);
INSERT INTO public.asks VALUES ('b86bf05c39a9f0b0', 4, '64908fbfff72a297', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_paused","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"b86bf05c39a9f0b0.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', false, false, 1798183619.6104517, 1798183619.329628);
INSERT INTO public.asks VALUES ('6c02b1608a057dee', 5, 'cbdcbe65e37fe5f7', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about 3f4d104d19f5ac9863d0fd36bfe7f8?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"6c02b1608a057dee.x0","marker":""}],"form":"6c02b1608a057dee.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"What about 3f4d104d19f5ac9863d0fd36bfe7f8?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"6c02b1608a057dee.x0":{"verb":"skip","text":"","run":"cbdcbe65e37fe5f7","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', false, true, 1798183622.0196779, 1798183621.5598993);
INSERT INTO public.asks VALUES ('b430b0f7afb5ab5f', 13, '0672a08f81739e06', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"b430b0f7afb5ab5f.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false}', true, false, NULL, 1798183653.6110597);
INSERT INTO public.asks VALUES ('f1a210fcf268f8d3', 12, '04609fcc4b0dab51', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"f1a210fcf268f8d3.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', true, false, 1798183651.8913968, 1798183651.4028218);
INSERT INTO public.asks VALUES ('b335683ca705a98e', 6, 'c918d301ab7e7ecf', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"},"reply":{"lines":[{"text":"Desks","style":"strong","recalls":false},{"text":"I''m an AI interviewer. I''ll ask up to 4 short questions, and the people who run this study can read your answers.","style":"plain","recalls":false},{"text":"Say skip to pass on a topic, status to see where we are, or pause to stop for now.","style":"note","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about cecf438637c475a655669681463f3f?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"b335683ca705a98e.x0","marker":""}],"form":"b335683ca705a98e.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What about cecf438637c475a655669681463f3f?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"b335683ca705a98e.x0":{"verb":"skip","text":"","run":"c918d301ab7e7ecf","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', false, true, 1798183627.3443859, 1798183626.8067882);
INSERT INTO public.asks VALUES ('ee4eebbbdc205050', 6, 'c918d301ab7e7ecf', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about e86e73c3116201628691363dc35751?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"ee4eebbbdc205050.x0","marker":""}],"form":"ee4eebbbdc205050.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"What about e86e73c3116201628691363dc35751?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"ee4eebbbdc205050.x0":{"verb":"skip","text":"","run":"c918d301ab7e7ecf","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false}', true, true, 1798183628.5388455, 1798183627.8545926);
INSERT INTO public.asks VALUES ('3227255fad395e31', 13, '0672a08f81739e06', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"3227255fad395e31.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false}', false, false, 1798183652.5470579, 1798183652.1677363);
INSERT INTO public.chores VALUES (4, 'remind', 'slack bulk', 10, 9, '{"key":"82fb7f0c04c348e4","installation":"team","owner":9,"place":{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"},"reminders":true,"reminded":0}', 'slack', 'pending', 0, 1798356450.3855193, 1798183649.9334302);
INSERT INTO public.chores VALUES (5, 'remind', 'slack bulk', 11, 9, '{"key":"82fb7f0c04c348e4","installation":"team","owner":9,"place":{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"},"reminders":true,"reminded":0}', 'slack', 'pending', 0, 1798356450.6473043, 1798183649.9334302);
INSERT INTO public.identities VALUES (1, 'cff307f9406aa8d2', 'slack', 'chart_done', 'Chart_Done', '');
INSERT INTO public.identities VALUES (2, '8629007b3864d36e', 'slack', 'chart_typing', 'Chart_Typing', '');
INSERT INTO public.identities VALUES (3, '98352bdee4b71e05', 'discord', 'chart_tapping', 'Chart_Tapping', '');
INSERT INTO public.identities VALUES (4, 'ff7b9181c196a585', 'slack', 'chart_paused', 'Chart_Paused', '');
INSERT INTO public.identities VALUES (5, '5776efc83e646b74', 'slack', 'research_done', 'Research_Done', '');
INSERT INTO public.identities VALUES (6, 'b100c9ca0844f3fc', 'slack', 'research_typing', 'Research_Typing', '');
INSERT INTO public.identities VALUES (7, '9b20b35d303b63ef', 'slack', 'code_done', 'Code_Done', '');
INSERT INTO public.identities VALUES (8, '791521a7dd6af743', 'slack', 'code_tapping', 'Code_Tapping', '');
INSERT INTO public.identities VALUES (9, '84f5c88eccbd28f7', 'slack', 'owner', 'Owner', '');
INSERT INTO public.identities VALUES (10, '2469c72fab4873f9', 'slack', 'invited', 'Invited', '');
INSERT INTO public.identities VALUES (11, '30c2d8e644a4855e', 'slack', 'reminded', 'Reminded', '');
INSERT INTO public.identities VALUES (12, '78205a794865f45b', 'slack', 'message_pending', 'Message_Pending', '');
INSERT INTO public.identities VALUES (13, '82f32a7f2b272e97', 'slack', 'reply_pending', 'Reply_Pending', '');
INSERT INTO public.identities VALUES (14, '3b3f49155b4f4ebc', 'slack', 'code_working', 'Code_Working', '');
INSERT INTO public.inbox VALUES (1, 'slack:mold0', 1, NULL, 'slack', 'done', 0, 0, 1798183610.2216763);
INSERT INTO public.inbox VALUES (2, 'slack:mold1', 1, NULL, 'slack', 'done', 0, 0, 1798183612.675828);
INSERT INTO public.inbox VALUES (3, 'slack:mold2', 1, NULL, 'slack', 'done', 0, 0, 1798183614.4656982);
INSERT INTO public.inbox VALUES (4, 'slack:mold3', 1, NULL, 'slack', 'done', 0, 0, 1798183614.7951636);
INSERT INTO public.inbox VALUES (5, 'slack:mold4', 1, NULL, 'slack', 'done', 0, 0, 1798183615.230543);
INSERT INTO public.inbox VALUES (6, 'slack:mold5', 2, NULL, 'slack', 'done', 0, 0, 1798183615.7135086);
INSERT INTO public.inbox VALUES (7, 'slack:mold6', 2, NULL, 'slack', 'done', 0, 0, 1798183616.4045222);
INSERT INTO public.inbox VALUES (8, 'discord:mold7', 3, NULL, 'discord', 'done', 0, 0, 1798183616.8425744);
INSERT INTO public.inbox VALUES (9, 'discord:mold8', 3, NULL, 'discord', 'done', 0, 0, 1798183617.636159);
INSERT INTO public.inbox VALUES (10, 'discord:mold9', 3, NULL, 'discord', 'done', 0, 0, 1798183618.1070454);
INSERT INTO public.inbox VALUES (11, 'slack:mold10', 4, NULL, 'slack', 'done', 0, 0, 1798183618.4638526);
INSERT INTO public.inbox VALUES (12, 'slack:mold11', 4, NULL, 'slack', 'done', 0, 0, 1798183619.18031);
INSERT INTO public.inbox VALUES (13, 'slack:mold12', 4, NULL, 'slack', 'done', 0, 0, 1798183619.6819854);
INSERT INTO public.inbox VALUES (14, 'slack:mold13', 5, NULL, 'slack', 'done', 0, 0, 1798183620.0270016);
INSERT INTO public.inbox VALUES (15, 'slack:mold14', 5, NULL, 'slack', 'done', 0, 0, 1798183621.1092176);
INSERT INTO public.inbox VALUES (16, 'slack:mold15', 5, NULL, 'slack', 'done', 0, 0, 1798183622.2383525);
INSERT INTO public.inbox VALUES (17, 'slack:mold16', 5, NULL, 'slack', 'done', 0, 0, 1798183623.5909615);
INSERT INTO public.inbox VALUES (18, 'slack:mold17', 5, NULL, 'slack', 'done', 0, 0, 1798183624.90783);
INSERT INTO public.inbox VALUES (19, 'slack:mold18', 5, NULL, 'slack', 'done', 0, 0, 1798183626.3253832);
INSERT INTO public.inbox VALUES (20, 'slack:mold19', 6, NULL, 'slack', 'done', 0, 0, 1798183626.682093);
INSERT INTO public.inbox VALUES (21, 'slack:mold20', 6, NULL, 'slack', 'done', 0, 0, 1798183627.3864255);
INSERT INTO public.inbox VALUES (22, 'slack:mold21', 7, NULL, 'slack', 'done', 0, 0, 1798183628.7154763);
INSERT INTO public.inbox VALUES (23, 'slack:mold22', 8, NULL, 'slack', 'done', 0, 0, 1798183645.3068714);
INSERT INTO public.inbox VALUES (24, 'slack:mold24', 9, NULL, 'slack', 'done', 0, 0, 1798183646.9492724);
INSERT INTO public.inbox VALUES (25, 'slack:mold25', 9, NULL, 'slack', 'done', 0, 0, 1798183648.8357487);
INSERT INTO public.inbox VALUES (26, 'slack:mold26', 9, NULL, 'slack', 'done', 0, 0, 1798183649.3422382);
INSERT INTO public.inbox VALUES (27, 'slack:mold27', 9, NULL, 'slack', 'done', 0, 0, 1798183649.7875965);
INSERT INTO public.inbox VALUES (28, 'slack:mold28', 12, NULL, 'slack', 'done', 0, 0, 1798183651.2824259);
INSERT INTO public.inbox VALUES (29, 'slack:mold29', 13, NULL, 'slack', 'done', 0, 0, 1798183651.993786);
INSERT INTO public.inbox VALUES (30, 'slack:mold30', 14, NULL, 'slack', 'done', 0, 0, 1798183652.5951831);
INSERT INTO public.inbox VALUES (31, 'slack:mold31', 13, NULL, 'slack', 'done', 0, 0, 1798183653.505043);
INSERT INTO public.inbox VALUES (32, 'slack:mold32', 12, '{"key":"mold32","gesture":"message","sender":{"id":"message_pending","name":"Message_Pending","outsider":false},"place":{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"},"written":1798183657.141883,"text":"Stoats","message_id":"mold32","replies_to":"","mentions_bot":false,"mentions_others":false,"mentions":[],"mentionless":"","attachments":[],"actions":[],"interaction":null,"in_turn":false}', 'slack', 'pending', 0, 0, 1798183657.1419318);
INSERT INTO public.invitations VALUES (9, 10, '82fb7f0c04c348e4', 'sent', 1798183649.9334302);
INSERT INTO public.invitations VALUES (9, 11, '82fb7f0c04c348e4', 'sent', 1798183649.9334302);
INSERT INTO public.jobs VALUES (3, 14, '37d2ba472f708541', '{"place":{"platform":"slack","installation":"team","channel":"dm-code_working","thread":"","room":"direct"},"progress_key":"20231d8fb4c34e8a"}', 'slack', 'pending', 0, 0, 1798183652.7268448);
INSERT INTO public.memberships VALUES (1, 'team', false);
INSERT INTO public.memberships VALUES (2, 'team', false);
INSERT INTO public.memberships VALUES (3, 'team', false);
INSERT INTO public.memberships VALUES (4, 'team', false);
INSERT INTO public.memberships VALUES (5, 'team', false);
INSERT INTO public.memberships VALUES (6, 'team', false);
INSERT INTO public.memberships VALUES (7, 'team', false);
INSERT INTO public.memberships VALUES (8, 'team', false);
INSERT INTO public.memberships VALUES (9, 'team', false);
INSERT INTO public.memberships VALUES (10, 'team', false);
INSERT INTO public.memberships VALUES (11, 'team', false);
INSERT INTO public.memberships VALUES (12, 'team', false);
INSERT INTO public.memberships VALUES (13, 'team', false);
INSERT INTO public.memberships VALUES (14, 'team', false);
INSERT INTO public.outbox VALUES (5, 'a6e09fd1ab40ee89', 1, '7e8fcbdab9a6a903', NULL, 'slack:dm-chart_done:', NULL, 'a6e09fd1ab40ee89', '{"message_id":"a6e09fd1ab40ee89","sent":1798183615.150658,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183614.8796523);
INSERT INTO public.outbox VALUES (1, '6d097e3d4fce5229', 1, '7e8fcbdab9a6a903', NULL, 'slack:dm-chart_done:', NULL, '6d097e3d4fce5229', '{"message_id":"6d097e3d4fce5229","sent":1798183612.5479724,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183610.9017513);
INSERT INTO public.outbox VALUES (2, 'cdae38f57841b582', 1, '7e8fcbdab9a6a903', NULL, 'slack:dm-chart_done:', NULL, 'cdae38f57841b582', '{"message_id":"cdae38f57841b582","sent":1798183614.3505857,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183612.8795526);
INSERT INTO public.outbox VALUES (8, 'f6b60e1bd8062dc6', 2, '95ac1fc07596d7bb', NULL, 'slack:general:t1', NULL, 'f6b60e1bd8062dc6', '{"message_id":"f6b60e1bd8062dc6","sent":1798183616.7734225,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183616.5199819);
INSERT INTO public.outbox VALUES (3, 'e8c482c31c30dc26', 1, '7e8fcbdab9a6a903', NULL, 'slack:dm-chart_done:', NULL, 'e8c482c31c30dc26', '{"message_id":"e8c482c31c30dc26","sent":1798183614.7537358,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183614.5983076);
INSERT INTO public.outbox VALUES (4, 'b21aa1beee3e3bf5', 1, '7e8fcbdab9a6a903', NULL, 'slack:dm-chart_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183614.8796523);
INSERT INTO public.outbox VALUES (6, '3530ba8e06b7f44a', 1, '7e8fcbdab9a6a903', NULL, 'slack:dm-chart_done:', NULL, '3530ba8e06b7f44a', '{"message_id":"3530ba8e06b7f44a","sent":1798183615.645226,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183615.3581219);
INSERT INTO public.outbox VALUES (11, '478dc1395a81fc0b', 3, 'c41428bcc8985e19', NULL, 'discord:dm-chart_tapping:', NULL, '478dc1395a81fc0b', '{"message_id":"478dc1395a81fc0b","sent":1798183618.3893394,"has_controls":true,"handle":""}', 'discord', 'done', 1, 0, 1798183618.2403903);
INSERT INTO public.outbox VALUES (7, 'f5071173c3832d77', 2, '95ac1fc07596d7bb', NULL, 'slack:general:t1', NULL, 'f5071173c3832d77', '{"message_id":"f5071173c3832d77","sent":1798183616.3251765,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183615.8060532);
INSERT INTO public.outbox VALUES (9, 'a9aeafea0d90dc02', 3, 'c41428bcc8985e19', NULL, 'discord:dm-chart_tapping:', NULL, 'a9aeafea0d90dc02', '{"message_id":"a9aeafea0d90dc02","sent":1798183617.4413133,"has_controls":false,"handle":""}', 'discord', 'done', 1, 0, 1798183616.941226);
INSERT INTO public.outbox VALUES (13, 'b86bf05c39a9f0b0', 4, '64908fbfff72a297', NULL, 'slack:dm-chart_paused:', NULL, 'b86bf05c39a9f0b0', '{"message_id":"b86bf05c39a9f0b0","sent":1798183619.6104517,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183619.329628);
INSERT INTO public.outbox VALUES (10, '8e28f31566629d5d', 3, 'c41428bcc8985e19', NULL, 'discord:dm-chart_tapping:', NULL, '8e28f31566629d5d', '{"message_id":"8e28f31566629d5d","sent":1798183617.9978282,"has_controls":false,"handle":""}', 'discord', 'done', 1, 0, 1798183617.7454174);
INSERT INTO public.outbox VALUES (12, 'c4e2efc24817bcf1', 4, '64908fbfff72a297', NULL, 'slack:dm-chart_paused:', NULL, 'c4e2efc24817bcf1', '{"message_id":"c4e2efc24817bcf1","sent":1798183619.0862582,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183618.585222);
INSERT INTO public.outbox VALUES (15, 'ddf77ceb7b4c070a', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done:', NULL, 'ddf77ceb7b4c070a', '{"message_id":"ddf77ceb7b4c070a","sent":1798183620.9768338,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183620.1493173);
INSERT INTO public.outbox VALUES (14, 'c15b69ecf7941e6b', 4, NULL, NULL, 'slack:dm-chart_paused:', NULL, 'c15b69ecf7941e6b', '{"message_id":"c15b69ecf7941e6b","sent":1798183619.9571805,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183619.789655);
INSERT INTO public.outbox VALUES (16, '942802b41951612b', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183621.5598993);
INSERT INTO public.outbox VALUES (20, '03bcb15a990425ee', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183624.1081393);
INSERT INTO public.outbox VALUES (18, '61d0e93b4cb34b03', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183622.7051451);
INSERT INTO public.outbox VALUES (19, 'ea12eae17be0e256', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done:', NULL, 'ea12eae17be0e256', '{"message_id":"ea12eae17be0e256","sent":1798183623.4004698,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183622.7051451);
INSERT INTO public.outbox VALUES (22, 'fd39891298a17c80', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183625.3920367);
INSERT INTO public.outbox VALUES (21, 'd2e04a4a68b42e0f', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done:', NULL, 'd2e04a4a68b42e0f', '{"message_id":"d2e04a4a68b42e0f","sent":1798183624.7774384,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183624.1081393);
INSERT INTO public.outbox VALUES (27, 'fc9ec294c76c99a2', 6, 'c918d301ab7e7ecf', NULL, 'slack:dm-research_typing: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183627.8545926);
INSERT INTO public.outbox VALUES (28, 'ee4eebbbdc205050', 6, 'c918d301ab7e7ecf', NULL, 'slack:dm-research_typing:', NULL, 'ee4eebbbdc205050', '{"message_id":"ee4eebbbdc205050","sent":1798183628.5388455,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183627.8545926);
INSERT INTO public.outbox VALUES (30, '7959f724864f25c3', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183629.661922);
INSERT INTO public.outbox VALUES (43, '6f22f61cb4655892', 9, NULL, NULL, 'slack:dm-owner: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183649.9334302);
INSERT INTO public.outbox VALUES (44, '7ba5f9af750c4c25', 9, NULL, NULL, 'slack:dm-owner:', NULL, '7ba5f9af750c4c25', '{"message_id":"7ba5f9af750c4c25","sent":1798183650.4112043,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183649.9334302);
INSERT INTO public.outbox VALUES (45, '5b9aa33a320d9cb9', 9, NULL, 9, 'slack:dm-owner:', NULL, '5b9aa33a320d9cb9', '{"message_id":"5b9aa33a320d9cb9","sent":1798183651.1999629,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183650.814452);
INSERT INTO public.outbox VALUES (49, '7c2a2d73e45fdabc', 14, NULL, NULL, 'slack:dm-code_working: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183653.062791);
INSERT INTO public.outbox VALUES (17, '6c02b1608a057dee', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done:', NULL, '6c02b1608a057dee', '{"message_id":"6c02b1608a057dee","sent":1798183622.0196779,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183621.5598993);
INSERT INTO public.outbox VALUES (29, 'ee0045835db4e1fe', 7, '9290dd244730096d', NULL, 'slack:dm-code_done:', NULL, 'ee0045835db4e1fe', '{"message_id":"ee0045835db4e1fe","sent":1798183629.380949,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183628.8520603);
INSERT INTO public.outbox VALUES (32, '1078fa65ea351e88', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183630.1546686);
INSERT INTO public.outbox VALUES (35, 'ea1dab7779fd817c', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183644.93225);
INSERT INTO public.outbox VALUES (39, '9e1b4566c49911d2', 8, NULL, NULL, 'slack:dm-code_tapping: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183646.5492184);
INSERT INTO public.outbox VALUES (50, 'b430b0f7afb5ab5f', 13, '0672a08f81739e06', NULL, 'slack:dm-reply_pending:', '{"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"b430b0f7afb5ab5f.form","points_to":null,"files":[]},"place":{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"},"user":"reply_pending","private":false,"interaction":null,"replaces":""}', NULL, NULL, 'slack', 'pending', 1, 0, 1798183653.6110597);
INSERT INTO public.outbox VALUES (40, '907ba5ae7c5cb19b', 9, NULL, NULL, 'slack:dm-owner:', NULL, '907ba5ae7c5cb19b', '{"message_id":"907ba5ae7c5cb19b","sent":1798183648.778677,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183647.0860276);
INSERT INTO public.outbox VALUES (42, 'ea68de66da156e9c', 9, NULL, NULL, 'slack:dm-owner:', NULL, 'ea68de66da156e9c', '{"message_id":"ea68de66da156e9c","sent":1798183649.6627498,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183649.390744);
INSERT INTO public.outbox VALUES (33, 'aa16e7c5ca6b8879', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183630.3594375);
INSERT INTO public.outbox VALUES (23, '20aee44e81b1e46f', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done:', NULL, '20aee44e81b1e46f', '{"message_id":"20aee44e81b1e46f","sent":1798183626.1124136,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183625.3920367);
INSERT INTO public.outbox VALUES (24, 'c17f14a7c509b0fe', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183626.41133);
INSERT INTO public.outbox VALUES (25, '4676b3d6c477cb54', 5, 'cbdcbe65e37fe5f7', NULL, 'slack:dm-research_done:', NULL, '4676b3d6c477cb54', '{"message_id":"4676b3d6c477cb54","sent":1798183626.5930638,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183626.41133);
INSERT INTO public.outbox VALUES (26, 'b335683ca705a98e', 6, 'c918d301ab7e7ecf', NULL, 'slack:dm-research_typing:', NULL, 'b335683ca705a98e', '{"message_id":"b335683ca705a98e","sent":1798183627.3443859,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183626.8067882);
INSERT INTO public.outbox VALUES (31, 'a84a81a0130feb7f', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183629.969001);
INSERT INTO public.outbox VALUES (38, 'f4834a6f01005d8f', 8, 'ffa4d6031ce5306e', NULL, 'slack:dm-code_tapping:', NULL, 'f4834a6f01005d8f', '{"message_id":"f4834a6f01005d8f","sent":1798183646.591682,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798183646.503337);
INSERT INTO public.outbox VALUES (34, '0da67eed84f9f6e9', 7, '9290dd244730096d', NULL, 'slack:dm-code_done:', NULL, '0da67eed84f9f6e9', '{"message_id":"0da67eed84f9f6e9","sent":1798183645.039579,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183644.8403995);
INSERT INTO public.outbox VALUES (36, '0de8c3cf42d232fc', 8, 'ffa4d6031ce5306e', NULL, 'slack:dm-code_tapping:', NULL, '0de8c3cf42d232fc', '{"message_id":"0de8c3cf42d232fc","sent":1798183645.884328,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183645.4746208);
INSERT INTO public.outbox VALUES (37, '9b80867128a66270', 8, NULL, NULL, 'slack:dm-code_tapping: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798183646.0720034);
INSERT INTO public.outbox VALUES (47, '3227255fad395e31', 13, '0672a08f81739e06', NULL, 'slack:dm-reply_pending:', NULL, '3227255fad395e31', '{"message_id":"3227255fad395e31","sent":1798183652.5470579,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183652.1677363);
INSERT INTO public.outbox VALUES (41, '0a24f9dc6f563be0', 9, NULL, NULL, 'slack:dm-owner:', NULL, '0a24f9dc6f563be0', '{"message_id":"0a24f9dc6f563be0","sent":1798183649.2481725,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183648.9000216);
INSERT INTO public.outbox VALUES (46, 'f1a210fcf268f8d3', 12, '04609fcc4b0dab51', NULL, 'slack:dm-message_pending:', NULL, 'f1a210fcf268f8d3', '{"message_id":"f1a210fcf268f8d3","sent":1798183651.8913968,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183651.4028218);
INSERT INTO public.outbox VALUES (48, '20231d8fb4c34e8a', 14, '37d2ba472f708541', NULL, 'slack:dm-code_working:', NULL, '20231d8fb4c34e8a', '{"message_id":"20231d8fb4c34e8a","sent":1798183652.956748,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798183652.7268448);
INSERT INTO public.owners VALUES (9, 9);
INSERT INTO public.people VALUES ('cff307f9406aa8d2', 5, NULL, true, 1798183610.2216763);
INSERT INTO public.people VALUES ('8629007b3864d36e', 2, NULL, true, 1798183615.7135086);
INSERT INTO public.people VALUES ('98352bdee4b71e05', 3, NULL, true, 1798183616.8425744);
INSERT INTO public.people VALUES ('ff7b9181c196a585', 3, NULL, true, 1798183618.4638526);
INSERT INTO public.people VALUES ('5776efc83e646b74', 6, NULL, true, 1798183620.0270016);
INSERT INTO public.people VALUES ('b100c9ca0844f3fc', 2, NULL, true, 1798183626.682093);
INSERT INTO public.people VALUES ('9b20b35d303b63ef', 2, NULL, true, 1798183628.7154763);
INSERT INTO public.people VALUES ('791521a7dd6af743', 2, NULL, true, 1798183645.3068714);
INSERT INTO public.people VALUES ('84f5c88eccbd28f7', 4, NULL, true, 1798183646.9492724);
INSERT INTO public.people VALUES ('2469c72fab4873f9', 0, NULL, true, 1798183649.9334302);
INSERT INTO public.people VALUES ('30c2d8e644a4855e', 0, NULL, true, 1798183649.9334302);
INSERT INTO public.people VALUES ('78205a794865f45b', 1, NULL, true, 1798183651.2824259);
INSERT INTO public.people VALUES ('3b3f49155b4f4ebc', 1, NULL, true, 1798183652.5951831);
INSERT INTO public.people VALUES ('82f32a7f2b272e97', 2, NULL, true, 1798183651.993786);
INSERT INTO public.procrastinate_events VALUES (149, 75, 'scheduled', '2026-12-27 07:27:31+00');
INSERT INTO public.procrastinate_events VALUES (150, 75, 'deferred', '2026-12-25 07:27:30.509459+00');
INSERT INTO public.procrastinate_events VALUES (151, 76, 'scheduled', '2026-12-27 07:27:31+00');
INSERT INTO public.procrastinate_events VALUES (152, 76, 'deferred', '2026-12-25 07:27:30.71932+00');
INSERT INTO public.procrastinate_events VALUES (166, 84, 'deferred', '2026-12-25 07:27:32.789361+00');
INSERT INTO public.procrastinate_events VALUES (168, 84, 'started', '2026-12-25 07:27:32.851045+00');
INSERT INTO public.procrastinate_events VALUES (173, 87, 'deferred', '2026-12-25 07:27:33.730854+00');
INSERT INTO public.procrastinate_events VALUES (174, 87, 'started', '2026-12-25 07:27:33.842892+00');
INSERT INTO public.procrastinate_events VALUES (175, 84, 'scheduled', '2026-12-25 07:27:33.897729+00');
INSERT INTO public.procrastinate_events VALUES (176, 84, 'deferred_for_retry', '2026-12-25 07:27:33.900661+00');
INSERT INTO public.procrastinate_events VALUES (177, 84, 'scheduled', '2026-12-25 07:27:33.897729+00');
INSERT INTO public.procrastinate_events VALUES (178, 87, 'scheduled', '2026-12-25 07:27:36.933581+00');
INSERT INTO public.procrastinate_events VALUES (179, 87, 'deferred_for_retry', '2026-12-25 07:27:36.93497+00');
INSERT INTO public.procrastinate_events VALUES (180, 87, 'scheduled', '2026-12-25 07:27:36.933581+00');
INSERT INTO public.procrastinate_jobs VALUES (75, 'hearout.chores.slack', 'hearout.wake', 0, NULL, NULL, '{"lane": "slack bulk", "queue": "chores", "station": "slack"}', 'todo', '2026-12-27 07:27:31+00', 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (76, 'hearout.chores.slack', 'hearout.wake', 0, NULL, NULL, '{"lane": "slack bulk", "queue": "chores", "station": "slack"}', 'todo', '2026-12-27 07:27:31+00', 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (84, 'hearout.jobs.slack', 'hearout.work', 0, 'hearout.jobs.3', NULL, '{"lane": "3", "queue": "jobs", "station": "slack"}', 'todo', '2026-12-25 07:27:33.897729+00', 1, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (87, 'hearout.replies.slack', 'hearout.work', 0, 'hearout.replies.slack:dm-reply_pending:', NULL, '{"lane": "slack:dm-reply_pending:", "queue": "replies", "station": "slack"}', 'todo', '2026-12-25 07:27:36.933581+00', 1, false, NULL);
INSERT INTO public.runs VALUES ('c918d301ab7e7ecf', 'b100c9ca0844f3fc', 'research', 1, 1, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"format":1,"stage":"asking","request":"","goals":[{"topic":"Noise","status":"in_progress","questions":2,"ending":null},{"topic":"Light","status":"pending","questions":0,"ending":null}],"insights":[{"type":"pain_point","details":"Said: The lift rattles beside my desk.","topic":"Noise","quote":"The lift rattles beside my desk","answer":{"node":"Q1","visit":1}}],"strategic_history":[{"topic":"Noise","strategy":"deep_dive","focus":""},{"topic":"Noise","strategy":"comparative","focus":"Ask when."}],"topics_discussed":["Noise"],"turn_topic":"Noise","questions":[{"node":"Q1","text":"What about cecf438637c475a655669681463f3f?","topic":"Noise","planned":false},{"node":"Q2","text":"What about e86e73c3116201628691363dc35751?","topic":"Noise","planned":false}],"additions":0,"recent":[{"node":"Q1","asked":{"node":"Q1","text":"What about cecf438637c475a655669681463f3f?","topic":"Noise","planned":false},"words":"The lift rattles beside my desk.","refusals":0}],"unanalysed":[],"summary":[]}', 1, '{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"}', 400, 1798183626.8067882, 1798183627.8545926, NULL, NULL);
INSERT INTO public.runs VALUES ('7e8fcbdab9a6a903', 'cff307f9406aa8d2', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'completed', 'Done', '{"user:flowchart":{"format":1,"nodes":["Q1","Q2","Q3","Q5"],"visits":[1,1,1,1],"values":["Otters",4,"Plus","Nowhere, Zo\u00eb\u2019s"],"last":["Q5",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"}', 300, 1798183610.9017513, 1798183615.3581219, 1798183615.3581219, NULL);
INSERT INTO public.runs VALUES ('95ac1fc07596d7bb', '8629007b3864d36e', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1"],"visits":[1],"values":["Herons"],"last":["Q1",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"}', 200, 1798183615.8060532, 1798183616.5199819, NULL, NULL);
INSERT INTO public.runs VALUES ('9290dd244730096d', '9b20b35d303b63ef', 'code', NULL, NULL, 1, false, NULL, NULL, NULL, NULL, NULL, 'completed', 'passed', '{"code":{"format":1,"stage":"done","request":"sum the even numbers","readings":[],"chosen":"","research":{"readings":["Sum the even numbers"],"ambiguous":false,"interface":"def total(numbers)","requirements":["Odd numbers are left out"],"edge_cases":["[] gives 0"]},"sources":[],"changes":[],"change":"","result":{"attempt":{"code":"def total(numbers):\n    return sum(n for n in numbers if n % 2 == 0)\n\nif __name__ == \"__main__\":\n    print(total([2, 4]))\n","tests":"from main import total\ndef test_empty():\n    assert total([]) == 0\ndef test_mixed():\n    assert total([1, 2]) == 2\n","verdict":{"problems":[],"cases":[{"name":"test_main.py::test_empty","outcome":"passed","message":""},{"name":"test_main.py::test_mixed","outcome":"passed","message":""}],"coverage":100.0,"missed":{},"lint":[],"program_output":"6\n","program_failed":false,"test_output":"============================= test session starts ==============================\ncollecting ... collected 2 items\n\ntest_main.py::test_empty PASSED                                  [ 50%]\ntest_main.py::test_mixed PASSED                                  [100%]\n\n============================== 2 passed in 0.87s ===============================\n"}},"passes":1,"stopped":"","changed":[],"dropped":[],"same_code":false}}}', 1, '{"platform":"slack","installation":"team","channel":"dm-code_done","thread":"","room":"direct"}', 300, 1798183628.8520603, 1798183644.8403995, 1798183644.8403995, NULL);
INSERT INTO public.runs VALUES ('c41428bcc8985e19', '98352bdee4b71e05', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1","Q2"],"visits":[1,1],"values":["Voles",12],"last":["Q2",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"}', 200, 1798183616.941226, 1798183618.2403903, NULL, NULL);
INSERT INTO public.runs VALUES ('64908fbfff72a297', 'ff7b9181c196a585', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1"],"visits":[1],"values":["Wrens"],"last":["Q1",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, NULL, 200, 1798183618.585222, 1798183619.329628, NULL, NULL);
INSERT INTO public.runs VALUES ('cbdcbe65e37fe5f7', '5776efc83e646b74', 'research', 1, 1, 1, false, NULL, NULL, NULL, NULL, NULL, 'completed', NULL, '{"format":1,"stage":"done","request":"","goals":[{"topic":"Noise","status":"completed","questions":2,"ending":"out_of_questions"},{"topic":"Light","status":"completed","questions":2,"ending":"out_of_questions"}],"insights":[{"type":"pain_point","details":"Said: The printer by desk 0 hums all through","topic":"Noise","quote":"The printer by desk 0 hums all through","answer":{"node":"Q1","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 1 hums all through","topic":"Noise","quote":"The printer by desk 1 hums all through","answer":{"node":"Q2","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 2 hums all through","topic":"Noise","quote":"The printer by desk 2 hums all through","answer":{"node":"Q3","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 3 hums all through","topic":"Noise","quote":"The printer by desk 3 hums all through","answer":{"node":"Q4","visit":1}}],"strategic_history":[{"topic":"Noise","strategy":"deep_dive","focus":""},{"topic":"Noise","strategy":"comparative","focus":"Ask when."},{"topic":"Light","strategy":"deep_dive","focus":""},{"topic":"Light","strategy":"comparative","focus":"Ask when."}],"topics_discussed":["Noise","Light"],"turn_topic":"Noise","questions":[{"node":"Q1","text":"What about cecf438637c475a655669681463f3f?","topic":"Noise","planned":false},{"node":"Q2","text":"What about 3f4d104d19f5ac9863d0fd36bfe7f8?","topic":"Noise","planned":false},{"node":"Q3","text":"What about a5f461931fbc258d0c56c9995824de?","topic":"Light","planned":false},{"node":"Q4","text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","topic":"Light","planned":false},{"node":"summary1","text":"Is that right? If not, tell me what to correct or add.","topic":null,"planned":false}],"additions":0,"recent":[{"node":"Q3","asked":{"node":"Q3","text":"What about a5f461931fbc258d0c56c9995824de?","topic":"Light","planned":false},"words":"The printer by desk 2 hums all through the day.","refusals":0},{"node":"Q4","asked":{"node":"Q4","text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","topic":"Light","planned":false},"words":"The printer by desk 3 hums all through the day.","refusals":0}],"unanalysed":[],"summary":[{"type":"pain_point","details":"Said: The printer by desk 0 hums all through","topic":"Noise","quote":"The printer by desk 0 hums all through","answer":{"node":"Q1","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 1 hums all through","topic":"Noise","quote":"The printer by desk 1 hums all through","answer":{"node":"Q2","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 2 hums all through","topic":"Noise","quote":"The printer by desk 2 hums all through","answer":{"node":"Q3","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 3 hums all through","topic":"Noise","quote":"The printer by desk 3 hums all through","answer":{"node":"Q4","visit":1}}]}', 1, '{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"}', 1200, 1798183620.1493173, 1798183626.41133, 1798183625.3920367, NULL);
INSERT INTO public.runs VALUES ('ffa4d6031ce5306e', '791521a7dd6af743', 'code', NULL, NULL, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"code":{"format":1,"stage":"choosing","request":"add and even number","readings":["Sum the even numbers","Odd or even?"],"chosen":"","research":{"readings":["Sum the even numbers","Odd or even?"],"ambiguous":true,"interface":"def total(numbers)","requirements":["Odd numbers are left out"],"edge_cases":["[] gives 0"]},"sources":[],"changes":[],"change":"","result":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-code_tapping","thread":"","room":"direct"}', 100, 1798183645.4746208, 1798183646.503337, NULL, NULL);
INSERT INTO public.runs VALUES ('04609fcc4b0dab51', '78205a794865f45b', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":[],"visits":[],"values":[],"last":null,"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"}', 100, 1798183651.4028218, 1798183651.4028218, NULL, NULL);
INSERT INTO public.runs VALUES ('37d2ba472f708541', '3b3f49155b4f4ebc', 'code', NULL, NULL, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"code":{"format":1,"stage":"working","request":"total of the even numbers","readings":[],"chosen":"","research":null,"sources":[],"changes":[],"change":"","result":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-code_working","thread":"","room":"direct"}', 0, 1798183652.7268448, 1798183652.7268448, NULL, NULL);
INSERT INTO public.runs VALUES ('0672a08f81739e06', '82f32a7f2b272e97', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1"],"visits":[1],"values":["Badgers"],"last":["Q1",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"}', 200, 1798183652.1677363, 1798183653.6110597, NULL, NULL);
INSERT INTO public.seats VALUES (9, 'slack:dm-owner:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"}', NULL, false, false, 'mold27', 1798183649.342189);
INSERT INTO public.seats VALUES (1, 'slack:dm-chart_done:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"}', '7e8fcbdab9a6a903', false, false, 'mold4', 1798183610.2215736);
INSERT INTO public.seats VALUES (2, 'slack:general:t1', 'slack', '{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"}', '95ac1fc07596d7bb', true, false, 'mold6', 1798183615.7134466);
INSERT INTO public.seats VALUES (3, 'discord:dm-chart_tapping:', 'discord', '{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"}', 'c41428bcc8985e19', true, false, 'mold9', 1798183616.842501);
INSERT INTO public.seats VALUES (4, 'slack:dm-chart_paused:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-chart_paused","thread":"","room":"direct"}', NULL, false, false, 'mold12', 1798183618.4637706);
INSERT INTO public.seats VALUES (14, 'slack:dm-code_working:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-code_working","thread":"","room":"direct"}', '37d2ba472f708541', true, false, 'mold30', 1798183652.5951097);
INSERT INTO public.seats VALUES (13, 'slack:dm-reply_pending:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"}', '0672a08f81739e06', true, false, 'mold31', 1798183651.9937136);
INSERT INTO public.seats VALUES (12, 'slack:dm-message_pending:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"}', '04609fcc4b0dab51', true, false, 'mold32', 1798183651.2823617);
INSERT INTO public.seats VALUES (5, 'slack:dm-research_done:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"}', 'cbdcbe65e37fe5f7', false, false, 'mold17', 1798183620.0268912);
INSERT INTO public.seats VALUES (6, 'slack:dm-research_typing:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"}', 'c918d301ab7e7ecf', true, false, 'mold20', 1798183626.682017);
INSERT INTO public.seats VALUES (7, 'slack:dm-code_done:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-code_done","thread":"","room":"direct"}', '9290dd244730096d', true, false, 'mold21', 1798183628.7154005);
INSERT INTO public.seats VALUES (8, 'slack:dm-code_tapping:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-code_tapping","thread":"","room":"direct"}', 'ffa4d6031ce5306e', true, false, 'mold22', 1798183645.306714);
INSERT INTO public.spending VALUES ('2026-12-25', 'cff307f9406aa8d2', 300);
INSERT INTO public.spending VALUES ('2026-12-25', '8629007b3864d36e', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '98352bdee4b71e05', 200);
INSERT INTO public.spending VALUES ('2026-12-25', 'ff7b9181c196a585', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '5776efc83e646b74', 1200);
INSERT INTO public.spending VALUES ('2026-12-25', 'b100c9ca0844f3fc', 400);
INSERT INTO public.spending VALUES ('2026-12-25', '9b20b35d303b63ef', 300);
INSERT INTO public.spending VALUES ('2026-12-25', '791521a7dd6af743', 100);
INSERT INTO public.spending VALUES ('2026-12-25', '78205a794865f45b', 100);
INSERT INTO public.spending VALUES ('2026-12-25', '82f32a7f2b272e97', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '', 3200);
INSERT INTO public.studies VALUES (9, 'published', 'slack:team', 'lunch', 'flowchart', 'Lunch', false, 'lunch.md', '', false, NULL, NULL, NULL, 1798183648.9000216);
INSERT INTO public.studies VALUES (1, 'file', '', 'desks', 'research', 'Desks', false, '/srv/hearout/studies/desks.yaml', 'desks', false, NULL, NULL, NULL, 1798183611.0323899);
INSERT INTO public.studies VALUES (2, 'file', '', 'signup', 'flowchart', 'Signup', false, '/srv/hearout/studies/signup.md', '', false, NULL, NULL, NULL, 1798183611.1689522);
INSERT INTO public.studies VALUES (3, 'bundled', '', 'customer_onboarding', 'flowchart', 'Customer Onboarding', true, '/srv/hearout/flowcharts/examples/customer_onboarding.md', '', false, NULL, NULL, NULL, 1798183611.3014784);
INSERT INTO public.studies VALUES (4, 'bundled', '', 'health_intake', 'flowchart', 'Health Intake', true, '/srv/hearout/flowcharts/examples/health_intake.md', '', false, NULL, NULL, NULL, 1798183611.4094934);
INSERT INTO public.studies VALUES (5, 'bundled', '', 'copilot_usage', 'research', 'Copilot usage', true, '/srv/hearout/goals/examples/copilot_usage.yaml', 'copilot_usage', false, NULL, NULL, NULL, 1798183611.4759972);
INSERT INTO public.studies VALUES (6, 'bundled', '', 'general', 'research', 'General interview', true, '/srv/hearout/goals/examples/general.yaml', 'general', false, NULL, NULL, NULL, 1798183611.55915);
INSERT INTO public.studies VALUES (7, 'bundled', '', 'teams_collaboration', 'research', 'Teams collaboration', true, '/srv/hearout/goals/examples/teams_collaboration.yaml', 'teams_collaboration', false, NULL, NULL, NULL, 1798183611.6576974);
INSERT INTO public.transcript VALUES (1, '7e8fcbdab9a6a903', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798183610.9017513);
INSERT INTO public.transcript VALUES (2, '7e8fcbdab9a6a903', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798183610.9017513);
INSERT INTO public.transcript VALUES (3, '7e8fcbdab9a6a903', 1, 'person', 'Otters', 'Q1', 1, 'slack:mold1', 1798183612.8795526);
INSERT INTO public.transcript VALUES (4, '7e8fcbdab9a6a903', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798183612.8795526);
INSERT INTO public.transcript VALUES (5, '7e8fcbdab9a6a903', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798183612.8795526);
INSERT INTO public.transcript VALUES (6, '7e8fcbdab9a6a903', 1, 'person', '4', 'Q2', 1, 'slack:mold2', 1798183614.5983076);
INSERT INTO public.transcript VALUES (7, '7e8fcbdab9a6a903', 1, 'bot', 'Which plan do you want? (Basic/Plus)', 'Q3', 1, NULL, 1798183614.5983076);
INSERT INTO public.transcript VALUES (8, '7e8fcbdab9a6a903', 1, 'person', 'Plus', 'Q3', 1, 'slack:mold3', 1798183614.8796523);
INSERT INTO public.transcript VALUES (9, '7e8fcbdab9a6a903', 1, 'bot', 'Where does it hurt?', 'Q5', 1, NULL, 1798183614.8796523);
INSERT INTO public.transcript VALUES (10, '7e8fcbdab9a6a903', 1, 'person', 'Nowhere, Zoë’s', 'Q5', 1, 'slack:mold4', 1798183615.3581219);
INSERT INTO public.transcript VALUES (11, '7e8fcbdab9a6a903', 1, 'bot', 'Thank you.
All set.
All questions have been answered.', NULL, NULL, NULL, 1798183615.3581219);
INSERT INTO public.transcript VALUES (12, '95ac1fc07596d7bb', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798183615.8060532);
INSERT INTO public.transcript VALUES (13, '95ac1fc07596d7bb', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798183615.8060532);
INSERT INTO public.transcript VALUES (14, '95ac1fc07596d7bb', 1, 'person', 'Herons', 'Q1', 1, 'slack:mold6', 1798183616.5199819);
INSERT INTO public.transcript VALUES (15, '95ac1fc07596d7bb', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798183616.5199819);
INSERT INTO public.transcript VALUES (16, '95ac1fc07596d7bb', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798183616.5199819);
INSERT INTO public.transcript VALUES (17, 'c41428bcc8985e19', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798183616.941226);
INSERT INTO public.transcript VALUES (18, 'c41428bcc8985e19', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798183616.941226);
INSERT INTO public.transcript VALUES (19, 'c41428bcc8985e19', 1, 'person', 'Voles', 'Q1', 1, 'discord:mold8', 1798183617.7454174);
INSERT INTO public.transcript VALUES (20, 'c41428bcc8985e19', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798183617.7454174);
INSERT INTO public.transcript VALUES (21, 'c41428bcc8985e19', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798183617.7454174);
INSERT INTO public.transcript VALUES (22, 'c41428bcc8985e19', 1, 'person', '12', 'Q2', 1, 'discord:mold9', 1798183618.2403903);
INSERT INTO public.transcript VALUES (23, 'c41428bcc8985e19', 1, 'bot', 'Do you need invoices? (Yes/No)', 'Q4', 1, NULL, 1798183618.2403903);
INSERT INTO public.transcript VALUES (24, '64908fbfff72a297', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798183618.585222);
INSERT INTO public.transcript VALUES (25, '64908fbfff72a297', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798183618.585222);
INSERT INTO public.transcript VALUES (26, '64908fbfff72a297', 1, 'person', 'Wrens', 'Q1', 1, 'slack:mold11', 1798183619.329628);
INSERT INTO public.transcript VALUES (27, '64908fbfff72a297', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798183619.329628);
INSERT INTO public.transcript VALUES (28, '64908fbfff72a297', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798183619.329628);
INSERT INTO public.transcript VALUES (29, 'cbdcbe65e37fe5f7', 1, 'bot', 'Desks
I''m an AI interviewer. I''ll ask up to 4 short questions, and the people who run this study can read your answers.', NULL, NULL, NULL, 1798183620.1493173);
INSERT INTO public.transcript VALUES (30, 'cbdcbe65e37fe5f7', 1, 'bot', 'What about cecf438637c475a655669681463f3f?', 'Q1', 1, NULL, 1798183620.1493173);
INSERT INTO public.transcript VALUES (31, 'cbdcbe65e37fe5f7', 1, 'person', 'The printer by desk 0 hums all through the day.', 'Q1', 1, 'slack:mold14', 1798183621.5598993);
INSERT INTO public.transcript VALUES (32, 'cbdcbe65e37fe5f7', 1, 'bot', 'What about 3f4d104d19f5ac9863d0fd36bfe7f8?', 'Q2', 1, NULL, 1798183621.5598993);
INSERT INTO public.transcript VALUES (33, 'cbdcbe65e37fe5f7', 1, 'person', 'The printer by desk 1 hums all through the day.', 'Q2', 1, 'slack:mold15', 1798183622.7051451);
INSERT INTO public.transcript VALUES (34, 'cbdcbe65e37fe5f7', 1, 'bot', 'What about a5f461931fbc258d0c56c9995824de?', 'Q3', 1, NULL, 1798183622.7051451);
INSERT INTO public.transcript VALUES (35, 'cbdcbe65e37fe5f7', 1, 'person', 'The printer by desk 2 hums all through the day.', 'Q3', 1, 'slack:mold16', 1798183624.1081393);
INSERT INTO public.transcript VALUES (36, 'cbdcbe65e37fe5f7', 1, 'bot', 'What about 397285b7e59bddd0a35b5adc2dd2d5?', 'Q4', 1, NULL, 1798183624.1081393);
INSERT INTO public.transcript VALUES (37, 'cbdcbe65e37fe5f7', 1, 'person', 'The printer by desk 3 hums all through the day.', 'Q4', 1, 'slack:mold17', 1798183625.3920367);
INSERT INTO public.transcript VALUES (38, 'cbdcbe65e37fe5f7', 1, 'bot', 'That was my last question. Here are the main points I noted:
Noise
1. Said: The printer by desk 0 hums all through
2. Said: The printer by desk 1 hums all through
3. Said: The printer by desk 2 hums all through
4. Said: The printer by desk 3 hums all through', NULL, NULL, NULL, 1798183625.3920367);
INSERT INTO public.transcript VALUES (39, 'cbdcbe65e37fe5f7', 1, 'bot', 'Is that right? If not, tell me what to correct or add.', 'summary1', 1, NULL, 1798183625.3920367);
INSERT INTO public.transcript VALUES (40, 'cbdcbe65e37fe5f7', 1, 'person', 'Looks right', 'summary1', 1, 'slack:mold18', 1798183626.41133);
INSERT INTO public.transcript VALUES (41, 'cbdcbe65e37fe5f7', 1, 'bot', 'Thank you for your time. Your answers are saved.', NULL, NULL, NULL, 1798183626.41133);
INSERT INTO public.transcript VALUES (42, 'c918d301ab7e7ecf', 1, 'bot', 'Desks
I''m an AI interviewer. I''ll ask up to 4 short questions, and the people who run this study can read your answers.', NULL, NULL, NULL, 1798183626.8067882);
INSERT INTO public.transcript VALUES (43, 'c918d301ab7e7ecf', 1, 'bot', 'What about cecf438637c475a655669681463f3f?', 'Q1', 1, NULL, 1798183626.8067882);
INSERT INTO public.transcript VALUES (44, 'c918d301ab7e7ecf', 1, 'person', 'The lift rattles beside my desk.', 'Q1', 1, 'slack:mold20', 1798183627.8545926);
INSERT INTO public.transcript VALUES (45, 'c918d301ab7e7ecf', 1, 'bot', 'What about e86e73c3116201628691363dc35751?', 'Q2', 1, NULL, 1798183627.8545926);
INSERT INTO public.transcript VALUES (46, '9290dd244730096d', 1, 'person', 'sum the even numbers', NULL, NULL, 'slack:mold21', 1798183628.8520603);
INSERT INTO public.transcript VALUES (47, '9290dd244730096d', 1, 'bot', 'Passed: 2 of 2 tests passed, 100% coverage, in 1 pass.
I read your request as: Sum the even numbers
The program printed:
6', NULL, NULL, NULL, 1798183644.8403995);
INSERT INTO public.transcript VALUES (48, 'ffa4d6031ce5306e', 1, 'person', 'add and even number', NULL, NULL, 'slack:mold22', 1798183645.4746208);
INSERT INTO public.transcript VALUES (49, 'ffa4d6031ce5306e', 1, 'bot', 'I can read that in more than one way. Which do you mean?', 'reading', 1, NULL, 1798183646.503337);
INSERT INTO public.transcript VALUES (50, '04609fcc4b0dab51', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798183651.4028218);
INSERT INTO public.transcript VALUES (51, '04609fcc4b0dab51', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798183651.4028218);
INSERT INTO public.transcript VALUES (52, '0672a08f81739e06', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798183652.1677363);
INSERT INTO public.transcript VALUES (53, '0672a08f81739e06', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798183652.1677363);
INSERT INTO public.transcript VALUES (54, '37d2ba472f708541', 1, 'person', 'total of the even numbers', NULL, NULL, 'slack:mold30', 1798183652.7268448);
INSERT INTO public.transcript VALUES (55, '0672a08f81739e06', 1, 'person', 'Badgers', 'Q1', 1, 'slack:mold31', 1798183653.6110597);
INSERT INTO public.transcript VALUES (56, '0672a08f81739e06', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798183653.6110597);
INSERT INTO public.transcript VALUES (57, '0672a08f81739e06', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798183653.6110597);
INSERT INTO public.versions VALUES (1, 1, 1, '\x7469746c653a204465736b730a666f6c6c6f775f7570733a20310a746f706963733a205b4e6f6973652c204c696768745d0a', '{"format": 1, "key": "desks", "goals": [{"topic": "Noise", "covered_when": "", "question": ""}, {"topic": "Light", "covered_when": "", "question": ""}], "settings": {"id": null, "title": "Desks", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": ["desks"], "introduction": "", "follow_ups": 1, "turn_budget": null}', 1798183611.0323899);
INSERT INTO public.versions VALUES (2, 2, 1, '\x2d2d2d0a7469746c653a205369676e75700a2d2d2d0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b225768617420697320796f7572207465616d2063616c6c65643f225d202d2d3e2051325b22486f77206d616e792070656f706c652061726520696e2069743f225d0a202020205132202d2d3e7c223c203130227c2051335b22576869636820706c616e20646f20796f752077616e743f202842617369632f506c757329225d0a202020205132202d2d3e7c223e3d203130227c2051345b22446f20796f75206e65656420696e766f696365733f20285965732f4e6f29225d0a202020205133202d2d3e2051355b22576865726520646f657320697420687572743f225d0a202020205134202d2d3e2051350a202020205135202d2d3e20446f6e655b22416c6c207365742e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What is your team called?","line":6,"shape":"square","link":null},{"id":"Q2","text":"How many people are in it?","line":6,"shape":"square","link":null},{"id":"Q3","text":"Which plan do you want? (Basic/Plus)","line":7,"shape":"square","link":null},{"id":"Q4","text":"Do you need invoices? (Yes/No)","line":8,"shape":"square","link":null},{"id":"Q5","text":"Where does it hurt?","line":9,"shape":"square","link":null},{"id":"Done","text":"All set.","line":11,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":6,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3","label":"< 10","line":7,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q4","label":">= 10","line":8,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3","target":"Q5","label":"","line":9,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q5","label":"","line":10,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Done","label":"","line":11,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":null,"title":"Signup","private":false,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Signup","persona":"a friendly, professional assistant","domain":"questionnaire","tone_notes":"","completion_message":"All questions have been answered.","start":null,"start_line":1,"questions":{}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What is your team called?","line":6,"link":null,"ask":{"text":"What is your team called?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"How many people are in it?","line":6,"link":null,"ask":{"text":"How many people are in it?","type":"number","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"< 10","target":"Q3","line":7,"condition":{"low":null,"high":10.0,"includes_low":true,"includes_high":false,"unit":""}},{"option":">= 10","target":"Q4","line":8,"condition":{"low":10.0,"high":null,"includes_low":true,"includes_high":true,"unit":""}}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3":{"id":"Q3","text":"Which plan do you want? (Basic/Plus)","line":7,"link":null,"ask":{"text":"Which plan do you want? (Basic/Plus)","type":"choice","options":["Basic","Plus"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q4":{"id":"Q4","text":"Do you need invoices? (Yes/No)","line":8,"link":null,"ask":{"text":"Do you need invoices? (Yes/No)","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q5":{"id":"Q5","text":"Where does it hurt?","line":9,"link":null,"ask":{"text":"Where does it hurt?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"All set.","line":11,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798183611.1689522);
INSERT INTO public.versions VALUES (3, 3, 1, '\x2d2d2d0a69643a20637573746f6d65725f6f6e626f617264696e670a7469746c653a20437573746f6d6572204f6e626f617264696e670a706572736f6e613a20616e207570626561742067756964652066726f6d2074686520637573746f6d6572207465616d0a646f6d61696e3a2073657474696e672075702061206e657720637573746f6d65722773206163636f756e740a746f6e655f6e6f7465733a204b656570206974206c6967687420616e642073686f72742e2050726f6d697365206e6f206665617475726573206f722064617465732e0a636f6d706c6574696f6e5f6d6573736167653a205468616e6b7321205468617420697320616c6c207765206e65656420746f2073657420796f752075702e0a7175657374696f6e733a0a202051343a0a20202020747970653a2063686f696365730a202051353a0a2020202070726f62653a20310a202051363a0a20202020747970653a20656d61696c0a2020202068656c703a2057652073656e64207468652073657475702067756964652074686572652e0a2d2d2d0a0a2320437573746f6d6572206f6e626f617264696e670a0a416e206578616d706c65206f66206120666f726d2077697468207365766572616c206b696e6473206f6620616e737765722e204c6172676572207465616d73206765742061207175657374696f6e206f66207468656972206f776e2e0a0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b225768617420697320796f7572206f7267616e69736174696f6e2063616c6c65643f225d202d2d3e2051325b22486f77206d616e792070656f706c652077696c6c20757365207468652070726f647563743f225d0a202020205132202d2d3e7c22756e646572203235227c2051335f706c616e5b22576869636820706c616e20776f756c6420796f75206c696b6520746f20626567696e20776974683f2028467265652f5465616d29225d0a202020205132202d2d3e7c223235206f72206d6f7265227c2051335f63616c6c7b22576f756c6420796f75206c696b6520612073657475702063616c6c20776974682075733f227d0a2020202051335f63616c6c202d2d3e7c5965737c2043616c6c5b22476f6f642e2057652077696c6c207375676765737420736f6d652074696d657320627920656d61696c2e225d0a2020202051335f63616c6c202d2d3e7c4e6f7c2051340a2020202043616c6c202d2d3e2051340a2020202051335f706c616e202d2d3e2051345b22576869636820746f6f6c732073686f756c6420776520636f6e6e6563743f202843616c656e6461722f436861742f456d61696c2f46696c652073746f7261676529225d0a202020205134202d2d3e2051355b225768617420776f756c64206d616b6520796f7572206669727374206d6f6e7468206120737563636573733f225d0a202020205135202d2d3e2051365b225768617420697320796f757220776f726b20656d61696c20616464726573733f225d0a202020205136202d2d3e20446f6e655b22596f7572207365747570206775696465206973206e6578742e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What is your organisation called?","line":24,"shape":"square","link":null},{"id":"Q2","text":"How many people will use the product?","line":24,"shape":"square","link":null},{"id":"Q3_plan","text":"Which plan would you like to begin with? (Free/Team)","line":25,"shape":"square","link":null},{"id":"Q3_call","text":"Would you like a setup call with us?","line":26,"shape":"diamond","link":null},{"id":"Call","text":"Good. We will suggest some times by email.","line":27,"shape":"square","link":null},{"id":"Q4","text":"Which tools should we connect? (Calendar/Chat/Email/File storage)","line":30,"shape":"square","link":null},{"id":"Q5","text":"What would make your first month a success?","line":31,"shape":"square","link":null},{"id":"Q6","text":"What is your work email address?","line":32,"shape":"square","link":null},{"id":"Done","text":"Your setup guide is next.","line":33,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":24,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_plan","label":"under 25","line":25,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_call","label":"25 or more","line":26,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_call","target":"Call","label":"Yes","line":27,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_call","target":"Q4","label":"No","line":28,"stroke":"normal","arrow":"arrow_point"},{"source":"Call","target":"Q4","label":"","line":29,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_plan","target":"Q4","label":"","line":30,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q5","label":"","line":31,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Q6","label":"","line":32,"stroke":"normal","arrow":"arrow_point"},{"source":"Q6","target":"Done","label":"","line":33,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":"customer_onboarding","title":"Customer Onboarding","private":false,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Customer Onboarding","persona":"an upbeat guide from the customer team","domain":"setting up a new customer''s account","tone_notes":"Keep it light and short. Promise no features or dates.","completion_message":"Thanks! That is all we need to set you up.","start":null,"start_line":1,"questions":{"Q4":{"type":"choices","optional":false,"min":null,"max":null,"help":"","probe":0,"line":9},"Q5":{"type":null,"optional":false,"min":null,"max":null,"help":"","probe":1,"line":11},"Q6":{"type":"email","optional":false,"min":null,"max":null,"help":"We send the setup guide there.","probe":0,"line":13}}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What is your organisation called?","line":24,"link":null,"ask":{"text":"What is your organisation called?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"How many people will use the product?","line":24,"link":null,"ask":{"text":"How many people will use the product?","type":"number","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"under 25","target":"Q3_plan","line":25,"condition":{"low":null,"high":25.0,"includes_low":true,"includes_high":false,"unit":""}},{"option":"25 or more","target":"Q3_call","line":26,"condition":{"low":25.0,"high":null,"includes_low":true,"includes_high":true,"unit":""}}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_plan":{"id":"Q3_plan","text":"Which plan would you like to begin with? (Free/Team)","line":25,"link":null,"ask":{"text":"Which plan would you like to begin with? (Free/Team)","type":"choice","options":["Free","Team"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_call":{"id":"Q3_call","text":"Would you like a setup call with us?","line":26,"link":null,"ask":{"text":"Would you like a setup call with us?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Call","line":27,"condition":null},{"option":"No","target":"Q4","line":28,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Call":{"id":"Call","text":"Good. We will suggest some times by email.","line":27,"link":null,"ask":null,"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q4":{"id":"Q4","text":"Which tools should we connect? (Calendar/Chat/Email/File storage)","line":30,"link":null,"ask":{"text":"Which tools should we connect? (Calendar/Chat/Email/File storage)","type":"choices","options":["Calendar","Chat","Email","File storage"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q5":{"id":"Q5","text":"What would make your first month a success?","line":31,"link":null,"ask":{"text":"What would make your first month a success?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":1},"decided":false,"branches":[],"onward":"Q6","after_skip":null,"caption":"","listed":[],"notes":[]},"Q6":{"id":"Q6","text":"What is your work email address?","line":32,"link":null,"ask":{"text":"What is your work email address?","type":"email","options":[],"optional":false,"minimum":null,"maximum":null,"help":"We send the setup guide there.","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"Your setup guide is next.","line":33,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798183611.3014784);
INSERT INTO public.versions VALUES (4, 4, 1, '\x2d2d2d0a69643a206865616c74685f696e74616b650a7469746c653a204865616c746820496e74616b650a706572736f6e613a20612063616c6d2c206b696e6420726563657074696f6e69737420617420612066616d696c7920636c696e69630a646f6d61696e3a206865616c746820696e74616b65206265666f72652061206669727374206170706f696e746d656e740a746f6e655f6e6f7465733a204265207761726d20616e642062726965662e204e657665722067697665206d65646963616c20616476696365206f72206775657373206174206120646961676e6f7369732e0a636f6d706c6574696f6e5f6d6573736167653a205468616e6b20796f752e20596f757220696e74616b6520697320636f6d706c6574652e0a707269766174653a20747275650a7175657374696f6e733a0a202051323a0a202020206d696e3a20300a202020206d61783a203132300a2020202068656c703a2050656f706c6520756e646572203138206e656564206120706172656e74206f7220677561726469616e206174207468652076697369742e0a202051373a0a202020206f7074696f6e616c3a20747275650a2d2d2d0a0a23204865616c746820696e74616b650a0a416e206578616d706c65206f66206120666f726d2e204974206272616e63686573206f6e206167652c20616e642061736b7320666f722064657461696c73206f6e6c792061667465722061207965732e0a0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b225768617420697320796f75722066756c6c206e616d653f225d202d2d3e2051325b22486f77206f6c642061726520796f753f225d0a202020205132202d2d3e7c223c203138227c2051335f677561726469616e5b225768617420697320746865206e616d65206f6620796f757220706172656e74206f7220677561726469616e3f225d0a202020205132202d2d3e7c223e3d203138227c2051335f736d6f6b657b22446f20796f7520736d6f6b65206f7220766170653f227d0a2020202051335f677561726469616e202d2d3e2051347b22446f20796f752074616b6520616e79206d65646963696e657320726567756c61726c793f227d0a2020202051335f736d6f6b65202d2d3e7c5965737c2051335f6f6674656e5b22486f77206f6674656e3f20284461696c792f5765656b6c792f4c657373206f6674656e29225d0a2020202051335f736d6f6b65202d2d3e7c4e6f7c2051340a2020202051335f6f6674656e202d2d3e2051340a202020205134202d2d3e7c5965737c2051345f77686963685b225768696368206d65646963696e657320646f20796f752074616b653f225d0a202020205134202d2d3e7c4e6f7c2051357b22446f20796f75206861766520616e7920616c6c6572676965733f227d0a2020202051345f7768696368202d2d3e2051350a202020205135202d2d3e7c5965737c2051355f77686963685b22576861742061726520796f7520616c6c657267696320746f3f225d0a202020205135202d2d3e7c4e6f7c2051365b225768617420697320746865206d61696e20726561736f6e20666f7220796f75722076697369743f225d0a2020202051355f7768696368202d2d3e2051360a202020205136202d2d3e2051375b22497320746865726520616e797468696e6720656c736520746861742077652073686f756c64206b6e6f773f225d0a202020205137202d2d3e20446f6e655b22546861742069732065766572797468696e67207765206e656564206265666f726520796f75722076697369742e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What is your full name?","line":24,"shape":"square","link":null},{"id":"Q2","text":"How old are you?","line":24,"shape":"square","link":null},{"id":"Q3_guardian","text":"What is the name of your parent or guardian?","line":25,"shape":"square","link":null},{"id":"Q3_smoke","text":"Do you smoke or vape?","line":26,"shape":"diamond","link":null},{"id":"Q4","text":"Do you take any medicines regularly?","line":27,"shape":"diamond","link":null},{"id":"Q3_often","text":"How often? (Daily/Weekly/Less often)","line":28,"shape":"square","link":null},{"id":"Q4_which","text":"Which medicines do you take?","line":31,"shape":"square","link":null},{"id":"Q5","text":"Do you have any allergies?","line":32,"shape":"diamond","link":null},{"id":"Q5_which","text":"What are you allergic to?","line":34,"shape":"square","link":null},{"id":"Q6","text":"What is the main reason for your visit?","line":35,"shape":"square","link":null},{"id":"Q7","text":"Is there anything else that we should know?","line":37,"shape":"square","link":null},{"id":"Done","text":"That is everything we need before your visit.","line":38,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":24,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_guardian","label":"< 18","line":25,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_smoke","label":">= 18","line":26,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_guardian","target":"Q4","label":"","line":27,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_smoke","target":"Q3_often","label":"Yes","line":28,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_smoke","target":"Q4","label":"No","line":29,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_often","target":"Q4","label":"","line":30,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q4_which","label":"Yes","line":31,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q5","label":"No","line":32,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4_which","target":"Q5","label":"","line":33,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Q5_which","label":"Yes","line":34,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Q6","label":"No","line":35,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5_which","target":"Q6","label":"","line":36,"stroke":"normal","arrow":"arrow_point"},{"source":"Q6","target":"Q7","label":"","line":37,"stroke":"normal","arrow":"arrow_point"},{"source":"Q7","target":"Done","label":"","line":38,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":"health_intake","title":"Health Intake","private":true,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Health Intake","persona":"a calm, kind receptionist at a family clinic","domain":"health intake before a first appointment","tone_notes":"Be warm and brief. Never give medical advice or guess at a diagnosis.","completion_message":"Thank you. Your intake is complete.","start":null,"start_line":1,"questions":{"Q2":{"type":null,"optional":false,"min":0.0,"max":120.0,"help":"People under 18 need a parent or guardian at the visit.","probe":0,"line":10},"Q7":{"type":null,"optional":true,"min":null,"max":null,"help":"","probe":0,"line":14}}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What is your full name?","line":24,"link":null,"ask":{"text":"What is your full name?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"How old are you?","line":24,"link":null,"ask":{"text":"How old are you?","type":"number","options":[],"optional":false,"minimum":0.0,"maximum":120.0,"help":"People under 18 need a parent or guardian at the visit.","probe":0},"decided":false,"branches":[{"option":"< 18","target":"Q3_guardian","line":25,"condition":{"low":null,"high":18.0,"includes_low":true,"includes_high":false,"unit":""}},{"option":">= 18","target":"Q3_smoke","line":26,"condition":{"low":18.0,"high":null,"includes_low":true,"includes_high":true,"unit":""}}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_guardian":{"id":"Q3_guardian","text":"What is the name of your parent or guardian?","line":25,"link":null,"ask":{"text":"What is the name of your parent or guardian?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_smoke":{"id":"Q3_smoke","text":"Do you smoke or vape?","line":26,"link":null,"ask":{"text":"Do you smoke or vape?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Q3_often","line":28,"condition":null},{"option":"No","target":"Q4","line":29,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q4":{"id":"Q4","text":"Do you take any medicines regularly?","line":27,"link":null,"ask":{"text":"Do you take any medicines regularly?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Q4_which","line":31,"condition":null},{"option":"No","target":"Q5","line":32,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_often":{"id":"Q3_often","text":"How often? (Daily/Weekly/Less often)","line":28,"link":null,"ask":{"text":"How often? (Daily/Weekly/Less often)","type":"choice","options":["Daily","Weekly","Less often"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q4_which":{"id":"Q4_which","text":"Which medicines do you take?","line":31,"link":null,"ask":{"text":"Which medicines do you take?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q5":{"id":"Q5","text":"Do you have any allergies?","line":32,"link":null,"ask":{"text":"Do you have any allergies?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Q5_which","line":34,"condition":null},{"option":"No","target":"Q6","line":35,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q5_which":{"id":"Q5_which","text":"What are you allergic to?","line":34,"link":null,"ask":{"text":"What are you allergic to?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q6","after_skip":null,"caption":"","listed":[],"notes":[]},"Q6":{"id":"Q6","text":"What is the main reason for your visit?","line":35,"link":null,"ask":{"text":"What is the main reason for your visit?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q7","after_skip":null,"caption":"","listed":[],"notes":[]},"Q7":{"id":"Q7","text":"Is there anything else that we should know?","line":37,"link":null,"ask":{"text":"Is there anything else that we should know?","type":"text","options":[],"optional":true,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"That is everything we need before your visit.","line":38,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798183611.4094934);
INSERT INTO public.versions VALUES (5, 5, 1, '\x69643a20636f70696c6f745f75736167650a7469746c653a20436f70696c6f742075736167650a6b6579776f7264733a205b636f70696c6f742c2061692c206172746966696369616c20696e74656c6c6967656e63655d0a696e74726f64756374696f6e3a20492764206c696b6520746f206865617220686f7720436f70696c6f74206973207265616c6c79206265696e67207573656420776865726520796f7520776f726b2c2074686520676f6f6420616e6420746865206261642e0a7475726e5f6275646765743a2031350a746f706963733a0a20202d20746f7069633a20457665727964617920436f70696c6f74205573650a202020207175657374696f6e3a20576861742064696420796f75206f7220796f757220636f6c6c656167756573206c6173742075736520436f70696c6f7420666f723f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e6520726563656e74207461736b2c2077686f2064696420697420616e6420686f77206974207475726e6564206f75742e0a20202d20746f7069633a20436f70696c6f742041646f7074696f6e2042617272696572730a202020207175657374696f6e3a20576861742c20696620616e797468696e672c206b656570732070656f706c652066726f6d207573696e6720436f70696c6f74206d6f72653f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865206d61696e206f62737461636c6520616e64206f6e65206f63636173696f6e207768656e20697420676f7420696e20746865207761792e0a20202d20746f7069633a20414920547275737420616e6420536563757269747920436f6e6365726e730a202020207175657374696f6e3a20486f7720646f20796f7520646563696465207768617420436f70696c6f742063616e206265207472757374656420776974683f0a20202020636f76657265645f7768656e3a205765206b6e6f772077686174207468657920776f756c64206e6f742067697665206974206f722062656c696576652066726f6d2069742c20616e64207768792e0a20202d20746f7069633a20456666656374206f6e2054696d6520616e64205175616c6974790a202020207175657374696f6e3a205768617420646966666572656e63652c20696620616e792c2068617320436f70696c6f74206d61646520746f2074686520776f726b3f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e65207461736b20617320697420776173206265666f726520616e64206173206974206973206e6f772e0a20202d20746f7069633a20547261696e696e6720616e6420537570706f72740a202020207175657374696f6e3a20486f77206469642070656f706c65206c6561726e20746f2075736520436f70696c6f743f0a20202020636f76657265645f7768656e3a205765206b6e6f7720776861742068656c702074686572652077617320616e64207768617420776173206d697373696e672e0a20202d20746f7069633a20556e6d6574204e656564730a202020207175657374696f6e3a2057686174206861766520796f752077616e74656420436f70696c6f7420746f20646f207468617420697420636f756c64206e6f743f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e65206e65656420616e6420686f77206974206973206d657420746f6461792e0a', '{"format": 1, "key": "copilot_usage", "goals": [{"topic": "Everyday Copilot Use", "covered_when": "We know one recent task, who did it and how it turned out.", "question": "What did you or your colleagues last use Copilot for?"}, {"topic": "Copilot Adoption Barriers", "covered_when": "We know the main obstacle and one occasion when it got in the way.", "question": "What, if anything, keeps people from using Copilot more?"}, {"topic": "AI Trust and Security Concerns", "covered_when": "We know what they would not give it or believe from it, and why.", "question": "How do you decide what Copilot can be trusted with?"}, {"topic": "Effect on Time and Quality", "covered_when": "We know one task as it was before and as it is now.", "question": "What difference, if any, has Copilot made to the work?"}, {"topic": "Training and Support", "covered_when": "We know what help there was and what was missing.", "question": "How did people learn to use Copilot?"}, {"topic": "Unmet Needs", "covered_when": "We know one need and how it is met today.", "question": "What have you wanted Copilot to do that it could not?"}], "settings": {"id": "copilot_usage", "title": "Copilot usage", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": ["copilot", "ai", "artificial intelligence"], "introduction": "I''d like to hear how Copilot is really being used where you work, the good and the bad.", "follow_ups": 2, "turn_budget": 15}', 1798183611.4759972);
INSERT INTO public.versions VALUES (6, 6, 1, '\x69643a2067656e6572616c0a7469746c653a2047656e6572616c20696e746572766965770a6b6579776f7264733a205b5d0a696e74726f64756374696f6e3a20492764206c696b6520746f20686561722061626f757420796f757220776f726b2c207768617420676f65732077656c6c20616e642077686174206765747320696e20746865207761792e0a746f706963733a0a20202d20746f7069633a20596f757220776f726b0a202020207175657374696f6e3a20576861742061726520796f7520776f726b696e67206f6e20617420746865206d6f6d656e743f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865697220726f6c6520616e642077686174206120757375616c2064617920686f6c64732e0a20202d20746f7069633a2057686174206765747320696e20746865207761790a202020207175657374696f6e3a20576861742c20696620616e797468696e672c206d61646520796f757220776f726b2068617264657220726563656e746c793f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e6520646966666963756c74792c20616e206f63636173696f6e207768656e2069742063616d6520757020616e64207768617420697420636f73742e0a20202d20746f7069633a205768617420776f726b732077656c6c0a202020207175657374696f6e3a20576861742068617320676f6e652077656c6c20726563656e746c793f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e65207375636365737320616e642077686174206d61646520697420706f737369626c652e0a20202d20746f7069633a205768617420796f7520776f756c64206368616e67650a202020207175657374696f6e3a20496620796f7520636f756c64206368616e6765206f6e65207468696e672061626f757420686f7720796f7520776f726b2c207768617420776f756c642069742062653f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865206368616e676520616e6420776879206974206d61747465727320746f207468656d2e0a', '{"format": 1, "key": "general", "goals": [{"topic": "Your work", "covered_when": "We know their role and what a usual day holds.", "question": "What are you working on at the moment?"}, {"topic": "What gets in the way", "covered_when": "We know one difficulty, an occasion when it came up and what it cost.", "question": "What, if anything, made your work harder recently?"}, {"topic": "What works well", "covered_when": "We know one success and what made it possible.", "question": "What has gone well recently?"}, {"topic": "What you would change", "covered_when": "We know the change and why it matters to them.", "question": "If you could change one thing about how you work, what would it be?"}], "settings": {"id": "general", "title": "General interview", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": [], "introduction": "I''d like to hear about your work, what goes well and what gets in the way.", "follow_ups": 2, "turn_budget": null}', 1798183611.55915);
INSERT INTO public.versions VALUES (7, 7, 1, '\x69643a207465616d735f636f6c6c61626f726174696f6e0a7469746c653a205465616d7320636f6c6c61626f726174696f6e0a6b6579776f7264733a205b7465616d732c206368616e6e656c732c20636f6c6c61626f726174696f6e5d0a696e74726f64756374696f6e3a20492764206c696b6520746f206865617220686f7720796f7520616e6420796f757220636f6c6c65616775657320776f726b20746f67657468657220696e205465616d732e0a746f706963733a0a20202d20746f7069633a20496e697469616c2055736572204f6e626f617264696e6720457870657269656e63650a202020207175657374696f6e3a2057686174207765726520796f757220666972737420646179732077697468205465616d73206c696b653f0a20202020636f76657265645f7768656e3a205765206b6e6f7720686f772074686579206c6561726e656420697420616e64206f6e65206d6f6d656e742074686174207761732065617379206f7220686172642e0a20202d20746f7069633a20436f6c6c61626f726174696f6e205061747465726e732077697468696e205465616d73204368616e6e656c730a202020207175657374696f6e3a20486f772064696420796f7572207465616d2075736520697473206368616e6e656c73206c617374207765656b3f0a20202020636f76657265645f7768656e3a205765206b6e6f77207768617420676f657320696e206368616e6e656c732c207768617420676f657320656c736577686572652c20616e64207768792e0a20202d20746f7069633a204d656574696e677320616e64204e6f74696669636174696f6e730a202020207175657374696f6e3a20486f7720646f206d656574696e677320616e64206e6f74696669636174696f6e732066697420696e746f20796f757220776f726b696e67206461793f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865697220656666656374206f6e206f6e6520726563656e74206461792e0a20202d20746f7069633a2046696e64696e672046696c657320616e64204465636973696f6e730a202020207175657374696f6e3a20576861742068617070656e656420746865206c6173742074696d6520796f75206c6f6f6b656420666f7220612066696c65206f722061206465636973696f6e20696e205465616d733f0a20202020636f76657265645f7768656e3a205765206b6e6f7720776861742074686579206c6f6f6b656420666f722c20686f772c20616e642077686574686572207468657920666f756e642069742e0a', '{"format": 1, "key": "teams_collaboration", "goals": [{"topic": "Initial User Onboarding Experience", "covered_when": "We know how they learned it and one moment that was easy or hard.", "question": "What were your first days with Teams like?"}, {"topic": "Collaboration Patterns within Teams Channels", "covered_when": "We know what goes in channels, what goes elsewhere, and why.", "question": "How did your team use its channels last week?"}, {"topic": "Meetings and Notifications", "covered_when": "We know their effect on one recent day.", "question": "How do meetings and notifications fit into your working day?"}, {"topic": "Finding Files and Decisions", "covered_when": "We know what they looked for, how, and whether they found it.", "question": "What happened the last time you looked for a file or a decision in Teams?"}], "settings": {"id": "teams_collaboration", "title": "Teams collaboration", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": ["teams", "channels", "collaboration"], "introduction": "I''d like to hear how you and your colleagues work together in Teams.", "follow_ups": 2, "turn_budget": null}', 1798183611.6576974);
INSERT INTO public.versions VALUES (9, 9, 1, '\x2d2d2d0a7469746c653a204c756e63680a2d2d2d0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b22576861742064696420796f75206561743f225d202d2d3e2051325b22576f756c6420796f752065617420697420616761696e3f20285965732f4e6f29225d202d2d3e20446f6e655b22456e6a6f792e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What did you eat?","line":6,"shape":"square","link":null},{"id":"Q2","text":"Would you eat it again? (Yes/No)","line":6,"shape":"square","link":null},{"id":"Done","text":"Enjoy.","line":6,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":6,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Done","label":"","line":6,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":null,"title":"Lunch","private":false,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Lunch","persona":"a friendly, professional assistant","domain":"questionnaire","tone_notes":"","completion_message":"All questions have been answered.","start":null,"start_line":1,"questions":{}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What did you eat?","line":6,"link":null,"ask":{"text":"What did you eat?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"Would you eat it again? (Yes/No)","line":6,"link":null,"ask":{"text":"Would you eat it again? (Yes/No)","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"Enjoy.","line":6,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798183648.9000216);
SELECT pg_catalog.setval('public.answers_id_seq', 15, true);
SELECT pg_catalog.setval('public.chores_id_seq', 5, true);
SELECT pg_catalog.setval('public.identities_id_seq', 14, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 32, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 3, true);
SELECT pg_catalog.setval('public.link_failures_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 50, true);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 180, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 87, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 4, true);
SELECT pg_catalog.setval('public.studies_id_seq', 9, true);
SELECT pg_catalog.setval('public.transcript_id_seq', 57, true);
SELECT pg_catalog.setval('public.versions_id_seq', 9, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT pk_answers PRIMARY KEY (id);
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT pk_asks PRIMARY KEY (key);
ALTER TABLE ONLY public.chores
    ADD CONSTRAINT pk_chores PRIMARY KEY (id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT pk_identities PRIMARY KEY (id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT pk_inbox PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (study_id, identity_id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT pk_link_codes PRIMARY KEY (identity_id);
ALTER TABLE ONLY public.link_failures
    ADD CONSTRAINT pk_link_failures PRIMARY KEY (id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (identity_id, installation);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT pk_owners PRIMARY KEY (study_id, identity_id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT pk_runs PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (identity_id, place_key);
ALTER TABLE ONLY public.spending
    ADD CONSTRAINT pk_spending PRIMARY KEY (day, spender);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT pk_studies PRIMARY KEY (id);
ALTER TABLE ONLY public.transcript
    ADD CONSTRAINT pk_transcript PRIMARY KEY (id);
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT pk_versions PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT uq_identities_platform_user_id UNIQUE (platform, user_id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT uq_inbox_key UNIQUE (key);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT uq_link_codes_digest UNIQUE (digest);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT uq_outbox_key UNIQUE (key);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT uq_studies_origin_installation_name UNIQUE (origin, installation, name);
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT uq_versions_study_id_number UNIQUE (study_id, number);
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX ix_answers_run_id ON public.answers USING btree (run_id);
CREATE INDEX ix_asks_identity_id_open ON public.asks USING btree (identity_id, open);
CREATE INDEX ix_asks_run_id ON public.asks USING btree (run_id);
CREATE INDEX ix_chores_identity_id ON public.chores USING btree (identity_id);
CREATE INDEX ix_chores_lane_due ON public.chores USING btree (lane, due);
CREATE INDEX ix_chores_status_due ON public.chores USING btree (status, due);
CREATE INDEX ix_chores_study_id ON public.chores USING btree (study_id);
CREATE INDEX ix_identities_person_id ON public.identities USING btree (person_id);
CREATE INDEX ix_inbox_identity_id_status ON public.inbox USING btree (identity_id, status);
CREATE INDEX ix_inbox_status_station ON public.inbox USING btree (status, station);
CREATE INDEX ix_invitations_identity_id ON public.invitations USING btree (identity_id);
CREATE INDEX ix_invitations_mailing ON public.invitations USING btree (mailing);
CREATE INDEX ix_jobs_identity_id ON public.jobs USING btree (identity_id);
CREATE INDEX ix_jobs_run_id ON public.jobs USING btree (run_id);
CREATE INDEX ix_link_failures_identity_id ON public.link_failures USING btree (identity_id);
CREATE INDEX ix_outbox_identity_id ON public.outbox USING btree (identity_id);
CREATE INDEX ix_outbox_message_id ON public.outbox USING btree (message_id);
CREATE INDEX ix_outbox_run_id ON public.outbox USING btree (run_id);
CREATE INDEX ix_outbox_status_lane ON public.outbox USING btree (status, lane);
CREATE INDEX ix_owners_identity_id ON public.owners USING btree (identity_id);
CREATE INDEX ix_people_merged_into ON public.people USING btree (merged_into);
CREATE INDEX ix_runs_person_id ON public.runs USING btree (person_id);
CREATE INDEX ix_runs_study_id_started ON public.runs USING btree (study_id, started);
CREATE INDEX ix_runs_superseded_by ON public.runs USING btree (superseded_by);
CREATE INDEX ix_runs_version_id ON public.runs USING btree (version_id);
CREATE INDEX ix_seats_run_id ON public.seats USING btree (run_id);
CREATE INDEX ix_transcript_run_id ON public.transcript USING btree (run_id);
CREATE INDEX ix_transcript_source ON public.transcript USING btree (source);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT fk_answers_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT fk_asks_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT fk_asks_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chores
    ADD CONSTRAINT fk_chores_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chores
    ADD CONSTRAINT fk_chores_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT fk_identities_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT fk_inbox_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT fk_link_codes_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_failures
    ADD CONSTRAINT fk_link_failures_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT fk_owners_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT fk_owners_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.people
    ADD CONSTRAINT fk_people_merged_into FOREIGN KEY (merged_into) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_superseded_by FOREIGN KEY (superseded_by) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.transcript
    ADD CONSTRAINT fk_transcript_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT fk_versions_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
